# The language table. docs/languages.md explains each key and how to override it.
cpp:
  extensions: [.cpp, .cc, .cxx, .c++, .cp]
  syntax: c
  tool: [g++, clang++]
  flags: [-std=gnu++20, -O2, -pipe, -pthread, -fstack-clash-protection, -DONLINE_JUDGE]
  compile: ["{tool}", "{flags}", "{includes}", -o, program, "{sources}"]
  run: ["{folder}/program"]
  sanitize: &sanitize [-O1, -g, "-fsanitize=address,undefined", -fno-sanitize-recover=all, -D_GLIBCXX_ASSERTIONS]
  header_language: c++-header
  out_of_memory: ["std::bad_alloc"]
  sample: |
    #include <cstdio>
    int main() { std::puts("ok"); }

c:
  extensions: [.c]
  syntax: c
  tool: [gcc, clang]
  flags: [-std=gnu17, -O2, -pipe, -pthread, -fstack-clash-protection, -DONLINE_JUDGE]
  compile: ["{tool}", "{flags}", "{includes}", -o, program, "{sources}", -lm]
  run: ["{folder}/program"]
  sanitize: *sanitize
  sample: |
    #include <stdio.h>
    int main(void) { puts("ok"); }

python:
  extensions: [.py, .py3]
  syntax: python
  tool: [python3, python]
  locate: [-I, -c, "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"]
  compile: ["{tool}", -I, -S, -m, py_compile, "{sources}"]
  run: ["{tool}", -B, "{flags}", "{folder}/{main}"]
  # One thread, or numpy's idle workers would use up the CPU time.
  environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, OPENBLAS_NUM_THREADS=1, OMP_NUM_THREADS=1]
  read: [/usr/share/zoneinfo]
  out_of_memory: [MemoryError]
  sample: print("ok")

java:
  extensions: [.java]
  syntax: java
  tool: [javac]
  flags: [-proc:none, -nowarn]
  compile: ["{tool}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", -J-Xmx1g,
            -encoding, "{encoding}", "{flags}", -d, classes, "{sources}"]
  run: ["{bin}/java", "-Xmx{memory}m", "-Xss{stack}m", "-XX:+UseSerialGC", "-XX:NewRatio=8", "-XX:-UsePerfData",
        "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr", "-XX:MaxJavaStackTraceDepth=20",
        -Dfile.encoding=UTF-8, -Djava.io.tmpdir=., -cp, "{folder}/classes", "{main}"]
  read: ["/etc/java*", "/usr/share/javazi*"]
  extra_memory: 64MiB
  out_of_memory: [java.lang.OutOfMemoryError, java.lang.StackOverflowError]
  sample: |
    class Main { public static void main(String[] args) { System.out.println("ok"); } }

javascript:
  extensions: [.js, .mjs, .cjs]
  tool: [node, nodejs]
  locate: [-p, process.execPath]
  compile: ["{tool}", --check, "{sources}"]
  run: ["{tool}", "--stack-size={stack}000", "--max-old-space-size={memory}", "{flags}", "{folder}/{main}"]
  environment: [OPENSSL_CONF=/dev/null]
  read: [/usr/share/nodejs]
  extra_memory: 48MiB
  out_of_memory: [heap out of memory, Array buffer allocation failed, Maximum call stack size exceeded]
  sample: console.log("ok");

rust:
  extensions: [.rs]
  tool: [rustc]
  locate: [--print, sysroot]
  flags: [--edition=2021, -O, -Cstrip=debuginfo]
  compile: ["{tool}", "{flags}", --crate-name, program, -o, program, "./{main}"]
  run: ["{folder}/program"]
  out_of_memory: [memory allocation of]
  sample: fn main() { println!("ok"); }

shell:
  extensions: [.sh]
  tool: [bash, sh]
  run: ["{tool}", "{folder}/{main}"]
  processes: 16
  sample: echo ok

executable:
  run: ["{folder}/{main}"]
  environment: [ASAN_OPTIONS=detect_leaks=0]
  out_of_memory: ["std::bad_alloc", memory allocation of]

# A setter's tool that is a folder with a `build` or a `run` script, as in Kattis packages.
scripts:
  tool: [bash]
  # The sandbox refuses chmod; every built file is made executable afterwards.
  compile: ["{tool}", -c, "chmod() { :; }; [ ! -f build ] || . ./build", ./build]
  run: ["{folder}/run"]
  processes: 16
