#!/usr/bin/env bash
# Gradescope runs this script once, to build the container. The script needs Ubuntu 20.04 or later.
set -euo pipefail

apt-get update
apt-get install -y --no-install-recommends gcc g++ libc6-dev python3 util-linux
apt-get install -y --no-install-recommends openjdk-21-jdk-headless ||
  apt-get install -y --no-install-recommends openjdk-17-jdk-headless
