# A tag such as v0.1.0 publishes the archives as a release, and the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

defaults:
  run:
    shell: bash

env:
  # A fixed version, so that a release does not depend on the day's runner. egui needs 1.92 or later.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  page:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target wasm32-unknown-unknown
      - name: Check that the tag is the version
        run: |
          package=$(cargo pkgid --locked --package life-cli)
          version=${package##*[#@]}
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - run: cargo xtask web --out site/index.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: site/index.html
          if-no-files-found: error

  archive:
    needs: page
    strategy:
      matrix:
        # Each is built where it can run, since `life` prints its own man pages and completions.
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
    steps:
      - name: Keep the line endings of the embedded patterns
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      # A program needs a glibc as recent as the one it was linked with. This image has 2.35.
      - name: Build on an older Linux
        if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" \
            --volume "$(rustc --print sysroot):/rust:ro" --env PATH=/rust/bin:/usr/bin:/bin \
            --volume "$PWD:/life" --workdir /life --env CARGO_HOME=/tmp/cargo \
            buildpack-deps:jammy cargo xtask dist --page site/index.html
      - name: Build
        if: runner.os != 'Linux'
        env:
          # Otherwise Windows users would need the Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: cargo xtask dist --page site/index.html
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          # The page is the same everywhere, so one system hands it on.
          path: target/dist/${{ runner.os == 'Linux' && '*' || 'life-*' }}
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Publish the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
