#!/bin/sh
# Stands in for ar and lib.exe under `cargo xtask cross`, where the archive need only exist.
set -eu

for argument; do
    case $argument in
        -out:*) : >"${argument#-out:}" ;;
        *.a) : >"$argument" ;;
    esac
done
