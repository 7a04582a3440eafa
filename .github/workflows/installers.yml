name: Installers

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts

      - name: Build
        if: runner.os != 'macOS' || github.ref_type != 'tag'
        run: npm run dist
        env:
          HALLOWMAZE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

      # Only a Mac release sees the credentials. Without them it too is signed ad hoc.
      - name: Build, sign and notarise
        if: runner.os == 'macOS' && github.ref_type == 'tag'
        run: npm run dist
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}

      - name: Install and play on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait -ArgumentList /S -FilePath (Get-Item release/*-win.exe).FullName
          $env:HALLOWMAZE_APP = "$env:LOCALAPPDATA\Programs\hallowmaze\Hallowmaze.exe"
          npx playwright test tests/desktop/smoke

      - name: Install and play on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/dmg" release/*-arm64.dmg
          ditto "$RUNNER_TEMP/dmg/Hallowmaze.app" /Applications/Hallowmaze.app
          codesign --verify --deep --strict /Applications/Hallowmaze.app
          npx playwright test tests/desktop/smoke
        env:
          HALLOWMAZE_APP: /Applications/Hallowmaze.app/Contents/MacOS/Hallowmaze

      - name: Install and play on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./release/*-amd64.deb
          for app in /usr/bin/hallowmaze "$PWD"/release/*-x86_64.AppImage; do
            HALLOWMAZE_APP="$app" xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
              npx playwright test tests/desktop/smoke
          done

      # Kept after a failed smoke test too, since that is when someone needs to try them.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: installers-${{ runner.os }}
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
          if-no-files-found: error
          retention-days: 7

  browser:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run dist:browser
      - uses: actions/upload-artifact@v4
        with:
          name: installers-browser
          path: release/*.zip
          if-no-files-found: error
          retention-days: 7

  release:
    if: github.ref_type == 'tag'
    needs: [checks, installers, browser]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft a release with checksums
        run: |
          sha256sum Hallowmaze-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes Hallowmaze-* SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
