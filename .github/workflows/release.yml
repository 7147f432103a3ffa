# A tag such as v0.3.0 becomes a release with the archives for Windows and Linux.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The Linux archive's runtime is this JDK's. Temurin's, unlike a distribution's, brings its own libraries.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: mamba-org/setup-micromamba@v2
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(mvn -B -q help:evaluate -Dexpression=project.version -DforceStdout)"
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends xvfb
      - run: mvn -B -ntp -Pdist verify
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes "CHANGELOG.md, in each archive, has what is new and how to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
