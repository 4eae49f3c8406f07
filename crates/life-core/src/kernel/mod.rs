//! The one place where the rule is applied at speed. An engine describes its loop as a [`Job`],
//! and [`Kernel::run`] compiles it for every circuit and instruction set and picks one.

mod circuit;
mod gates;
mod quad;

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};

pub(crate) use self::circuit::{Circuit, Row};
use self::circuit::{Conway, General, Totalistic};
pub(crate) use self::quad::{AdvanceQuad, QUAD_GENERATIONS};
use crate::Rule;

/// Code to run with SIMD. Everything that `run` calls on vectors must be `#[inline(always)]`, or
/// it is compiled without the instruction set.
pub(crate) trait Job {
    type Output;
    fn run<S: Simd, C: Circuit>(self, simd: S, circuit: &C) -> Self::Output;
}

#[derive(Clone)]
enum AnyCircuit {
    Conway,
    Totalistic(Arc<Totalistic>),
    General(Arc<General>),
}

/// A rule made ready for this CPU.
#[derive(Clone)]
pub(crate) struct Kernel {
    level: Level,
    circuit: AnyCircuit,
}

impl Kernel {
    pub(crate) fn new(rule: &Rule) -> Kernel {
        Kernel::with_level(rule, Level::new())
    }

    pub(crate) fn with_level(rule: &Rule, level: Level) -> Kernel {
        let circuit = if *rule == Rule::LIFE {
            AnyCircuit::Conway
        } else if rule.is_totalistic() {
            let (birth, survival) = rule.nearest_totalistic();
            AnyCircuit::Totalistic(Arc::new(Totalistic::new(birth, survival)))
        } else {
            AnyCircuit::General(Arc::new(General::new(rule)))
        };
        Kernel { level, circuit }
    }

    #[inline]
    pub(crate) fn run<J: Job>(&self, job: J) -> J::Output {
        match &self.circuit {
            AnyCircuit::Conway => dispatch!(self.level, simd => job.run(simd, &Conway)),
            AnyCircuit::Totalistic(circuit) => dispatch!(self.level, simd => job.run(simd, &**circuit)),
            AnyCircuit::General(circuit) => dispatch!(self.level, simd => job.run(simd, &**circuit)),
        }
    }

    /// The number of 64-bit words in this CPU's vectors.
    pub(crate) fn lanes(&self) -> usize {
        fn lanes<S: Simd>(_: S) -> usize {
            <S::u64s as fearless_simd::SimdBase<S>>::LEN
        }
        dispatch!(self.level, simd => lanes(simd))
    }
}
