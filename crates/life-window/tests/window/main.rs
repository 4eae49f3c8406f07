//! The graphical interface, with no window and in the real one.
#![cfg(target_os = "linux")]

mod desktop;
mod interface;
mod real;
mod scenarios;
mod states;
mod user;
