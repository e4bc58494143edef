#!/usr/bin/env bash
# Gradescope runs this once, to build the container. It needs Ubuntu 20.04 or later.
set -euo pipefail

apt-get update
apt-get install -y --no-install-recommends gcc g++ libc6-dev python3 util-linux
apt-get install -y --no-install-recommends openjdk-21-jdk-headless ||
  apt-get install -y --no-install-recommends openjdk-17-jdk-headless
