#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

export DEBIAN_FRONTEND=noninteractive
apt-get update -q
apt-get install -qy --no-install-recommends g++ util-linux curl ca-certificates
if grep -qs -e -lgtest course/rubric.yaml; then apt-get install -qy --no-install-recommends libgtest-dev libgmock-dev; fi

# Ubuntu 22.04's own Node is too old.
version=$(cat node-version)
archive=node-$version-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
for file in "$archive" SHASUMS256.txt; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" "https://nodejs.org/dist/$version/$file"
done
sha256sum --check --ignore-missing SHASUMS256.txt
mkdir -p node
tar -xzf "$archive" -C node --strip-components=1 --no-same-owner
rm "$archive" SHASUMS256.txt
export PATH=$PWD/node/bin:$PATH

(cd maze-grader && npm install --omit=dev --ignore-scripts --no-package-lock)

# An image that cannot grade must fail now, and not on the first student.
cd course
node ../maze-grader/dist/cli/bin.js doctor --sandbox limits
