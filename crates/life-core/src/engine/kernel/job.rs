//! How an engine hands its loop to the kernel.

use super::circuit::Circuit;
use super::vector::Cpu;

/// Code to run with SIMD. Everything that `run` calls on vectors must be `#[inline(always)]`, or
/// it is compiled without the instruction set.
pub(crate) trait Job {
    type Output;
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) -> Self::Output;
}
