//! Picks the circuit for a rule and the instructions for this CPU, and runs a job with both.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fearless_simd::Level;

#[cfg(target_arch = "x86_64")]
use super::avx512;
use super::circuit::{Circuit, Conway, Masked, Totalistic};
use super::general::{Exception, General};
use super::job::Job;
use super::vector::{Cells, Cpu};
use crate::rule::Table;

static IS_CAPPED: AtomicBool = AtomicBool::new(false);

/// Keeps the worlds that are made from now on to AVX2 at most, so that a benchmark sees what most CPUs do.
pub fn cap_at_avx2() {
    IS_CAPPED.store(true, Relaxed);
}

#[derive(Clone)]
enum AnyCircuit {
    Conway,
    Totalistic(Totalistic),
    Masked(Masked),
    General(Option<Totalistic>, Arc<[Exception]>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    /// NEON, or plain words.
    #[cfg(not(target_arch = "x86_64"))]
    Other(Level),
    #[cfg(test)]
    Words(fearless_simd::Fallback),
}

impl InstructionSet {
    /// Those of this CPU, fastest first.
    pub(crate) fn available() -> impl Iterator<Item = InstructionSet> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().filter(|_| !IS_CAPPED.load(Relaxed)).map(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            Level::baseline().as_sse2().map(InstructionSet::Sse2),
            #[cfg(not(target_arch = "x86_64"))]
            Some(InstructionSet::Other(Level::new())),
            #[cfg(test)]
            Some(InstructionSet::Words(fearless_simd::Fallback::new())),
        ];
        sets.into_iter().flatten()
    }

    pub(crate) fn fastest() -> InstructionSet {
        InstructionSet::available().next().expect("every CPU has its baseline")
    }

    /// Runs a job that does not use its circuit, which is then compiled for only one.
    #[inline]
    pub(crate) fn run_without_rule<J: Job>(self, job: J) -> J::Output {
        self.run(job, Conway)
    }

    /// The job gets a local copy of the circuit, or it would read the rule again after every store.
    #[inline]
    pub(crate) fn run<J: Job, C: Circuit>(self, job: J, circuit: C) -> J::Output {
        #[cfg(debug_assertions)]
        let circuit = super::circuit::Apart(circuit);
        match self {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(cpu) => cpu.run(job, circuit),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(cpu) => fearless_simd::Simd::vectorize(
                cpu,
                #[inline(always)]
                move || job.run(cpu, &{ circuit }),
            ),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Sse2(cpu) => job.run(cpu, &circuit),
            #[cfg(not(target_arch = "x86_64"))]
            InstructionSet::Other(level) => {
                fearless_simd::dispatch!(level, cpu => job.run(cpu, &{ circuit }))
            }
            #[cfg(test)]
            InstructionSet::Words(cpu) => job.run(cpu, &circuit),
        }
    }
}

/// A two-state rule made ready for this CPU.
#[derive(Clone)]
pub(crate) struct Kernel {
    instructions: InstructionSet,
    circuit: AnyCircuit,
}

impl Kernel {
    /// The table must not have B0.
    pub(crate) fn new(table: &Table, instructions: InstructionSet) -> Kernel {
        let moore = table.on_moore();
        let circuit = if moore == Table::LIFE {
            AnyCircuit::Conway
        } else if moore.is_totalistic() {
            AnyCircuit::Totalistic(Totalistic::nearest(&moore))
        } else if table.is_totalistic() {
            AnyCircuit::Masked(Masked::new(table))
        } else {
            AnyCircuit::General(General::nearest(&moore), General::exceptions(&moore))
        };
        Kernel { instructions, circuit }
    }

    #[inline]
    pub(crate) fn run<J: Job>(&self, job: J) -> J::Output {
        match &self.circuit {
            AnyCircuit::Conway => self.instructions.run(job, Conway),
            AnyCircuit::Totalistic(circuit) => self.instructions.run(job, *circuit),
            AnyCircuit::Masked(circuit) => self.instructions.run(job, *circuit),
            AnyCircuit::General(nearest, exceptions) => {
                self.instructions.run(job, General { nearest: *nearest, exceptions })
            }
        }
    }

    pub(crate) fn instructions(&self) -> InstructionSet {
        self.instructions
    }

    /// The number of 64-bit words in this CPU's vectors.
    pub(crate) fn lanes(&self) -> usize {
        struct Lanes;
        impl Job for Lanes {
            type Output = usize;
            fn run<P: Cpu, C: Circuit>(self, _: P, _: &C) -> usize {
                P::Native::LANES
            }
        }
        self.instructions.run_without_rule(Lanes)
    }
}
