//! The real `luthier` binary on the apps in `testapps/`, one module for each feature.
//!
//! They share one test binary, which is linked once and keeps every core busy. A launch is the
//! cost, so a test checks as much as it can in each. `LUTHIER_TEST_JAVA` names the `java` that runs
//! the apps, and `LUTHIER_TEST_LOOK` their look and feel: `metal`, `nimbus` or `flatlaf`.
//! With `LUTHIER_TEST_PORTABLE` set, the apps settle as on Windows. `scripts/test-windows` sets
//! `LUTHIER_TEST_EXE` to the Windows binary, which the tests then run under Wine.

#![cfg(target_os = "linux")]

mod support;

mod across_systems;
mod archives;
mod baselines;
mod choosers;
mod client_server;
mod compound;
mod configuration;
mod depth;
mod display;
mod exits;
mod expectations;
mod footprints;
mod green;
mod inside;
mod inspecting;
mod interrupt;
mod java_client;
mod jobs;
mod launching;
mod looking;
mod mcp;
mod menus;
mod modal;
mod naming;
mod paper;
mod portable;
mod recording;
mod releases;
mod reported;
mod safety;
mod sandbox;
mod scale;
mod settling;
mod smoke;
mod start_failures;
mod steps;
mod suites;
mod tray;
mod tutorial;
mod typing;
mod user_driver;
mod windows;
mod written;
