# The language table. docs/languages.md explains each key and how to override it.
cpp:
  extensions: [.cpp, .cc, .cxx, .c++, .cp]
  syntax: c
  tool: [g++, clang++]
  flags: [-std=gnu++20, -O2, -pipe, -pthread, -fstack-clash-protection, -DONLINE_JUDGE]
  compile: ["{tool}", "{flags}", "{includes}", -o, program, "{sources}"]
  run: ["{folder}/program"]
  sanitize: &sanitize [-O1, -g, "-fsanitize=address,undefined", -fno-sanitize-recover=all, -D_GLIBCXX_ASSERTIONS]
  warnings: &warnings [-Wuninitialized, -Wreturn-type]
  header_language: c++-header
  out_of_memory: ["std::bad_alloc"]
  crash: ['ERROR: \w+Sanitizer']
  missing_library: &missing_header
    - 'fatal error: (\S+): No such file or directory'
    - "fatal error: '(.+)' file not found"
    - 'cannot find (-l[^\s:]+)'
    - 'error while loading shared libraries: ([^\s:]+)'
  common_libraries: &common_headers [stdio.h, stdlib.h, string.h, math.h, ctype.h, limits.h, stdbool.h, iostream, iomanip,
                                     fstream, sstream, string, vector, algorithm, cmath, cstdio, cstdlib, cstring, bits/stdc++.h]
  sample: |
    #include <cstdio>
    int main() { return std::puts("ok") < 0; }

c:
  extensions: [.c]
  syntax: c
  tool: [gcc, clang]
  flags: [-std=gnu17, -O2, -pipe, -pthread, -fstack-clash-protection, -DONLINE_JUDGE]
  compile: ["{tool}", "{flags}", "{includes}", -o, program, "{sources}", -lm]
  run: ["{folder}/program"]
  sanitize: *sanitize
  warnings: *warnings
  missing_library: *missing_header
  common_libraries: *common_headers
  sample: |
    #include <stdio.h>
    int main(void) { return puts("ok") < 0; }

python:
  extensions: [.py, .py3]
  syntax: python
  tool: [python3, python]
  locate: [-I, -c, "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"]
  # Python's bound on the digits of an integer guards servers; here the time limit does.
  compile: ["{tool}", -I, -S, -Xint_max_str_digits=0, -m, py_compile, "{sources}"]
  run: ["{tool}", -B, -Xint_max_str_digits=0, "{flags}", "{folder}/{main}"]
  # One thread, or numpy's idle workers would use up the CPU time.
  environment: [PYTHONHASHSEED=0, PYTHONUTF8=1, OPENBLAS_NUM_THREADS=1, OMP_NUM_THREADS=1]
  read: [/usr/share/zoneinfo]
  out_of_memory: [MemoryError]
  crash: ['(?m)^Traceback \(most recent call last\):\n +File "']
  missing_library:
    - "ModuleNotFoundError: No module named '([^']+)'"
    - 'ImportError: (\S+): cannot open shared object file'
  common_libraries: [math, random, string, collections, itertools, functools, datetime, heapq, statistics]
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
  crash: ['(?ms)^Exception in thread ".*\n\tat ']
  missing_library: ['error: package (\S+) does not exist']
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
  crash: ['(?m)\n +at .*:\d+:\d+\)?$', '\n\(Use `node --trace-uncaught']
  missing_library: ["Cannot find (?:module|package) '([^']+)'"]
  sample: console.log("ok");

rust:
  extensions: [.rs]
  tool: [rustc]
  locate: [--print, sysroot]
  flags: [--edition=2021, -O, -Cstrip=debuginfo]
  compile: ["{tool}", "{flags}", --crate-name, program, -o, program, "./{main}"]
  run: ["{folder}/program"]
  out_of_memory: [memory allocation of]
  missing_library:
    - "can't find crate for `(\\w+)`"
    - '(?:unresolved import|undeclared crate or module|unresolved module or unlinked crate) `(\w+)`'
  sample: fn main() { println!("ok"); }

shell:
  extensions: [.sh]
  tool: [bash, sh]
  run: ["{tool}", "{folder}/{main}"]
  processes: 16
  crash:
    - '(?m)^(?:\S+\.(?:ba)?sh|run): (?:line )?\d+: .*(?:unbound variable|not set|syntax error|not found|substitution)'
    - '(?m)^\S+: line \d+: \S+: (?:unbound variable|command not found)$'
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
