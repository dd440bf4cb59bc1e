#!/bin/sh
# The judge comes with this autograder. Only compilers are installed; remove those that the course does not use.
set -eu
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    g++ python3 default-jdk-headless nodejs rustc
