name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Install what only root can
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb strace 7zip zip unzip zstd acl attr
          sudo apt-get install -y --no-install-recommends wine wine64
          # Chromium's sandbox needs user namespaces, which Ubuntu withholds from programs outside a package.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Fetch Node for Wine
        if: runner.os == 'Linux'
        run: |
          curl -fsSL -o "$RUNNER_TEMP/node.exe" "https://nodejs.org/dist/$(node --version)/win-x64/node.exe"
          echo "TWINDECK_WINDOWS_NODE=$RUNNER_TEMP/node.exe" >> "$GITHUB_ENV"
      - name: Check, test and package
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Package
        if: runner.os != 'Linux'
        run: npm run dist
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - name: Test the command line on Windows itself
        if: runner.os == 'Windows'
        run: npm test -- windows

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: twindeck-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.AppImage
            dist/*.exe
            dist/*.dmg
