name: Workbench

# Only for a change to the workbench, the library, the build or their tests, or by hand.
on:
  push:
    branches: [main]
    paths:
      - src/workbench*/**
      - src/main/java/common/**
      - src/main/java/kit/**
      - src/test/java/common/**
      - src/test/java/planted/**
      - src/test/java/problems/**
      - src/test/java/support/**
      - pom.xml
      - wb
      - wb.cmd
      - .gitattributes
      - .mvn/**
      - .ci/**
      - .github/workflows/**
  pull_request:
    paths:
      - src/workbench*/**
      - src/main/java/common/**
      - src/main/java/kit/**
      - src/test/java/common/**
      - src/test/java/planted/**
      - src/test/java/problems/**
      - src/test/java/support/**
      - pom.xml
      - wb
      - wb.cmd
      - .gitattributes
      - .mvn/**
      - .ci/**
      - .github/workflows/**
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: bash .ci/run
        shell: bash
