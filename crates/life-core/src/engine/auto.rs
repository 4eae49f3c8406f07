//! Runs [`Engine::Auto`]: measures the engines for the policy, and does what it decides.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Allowance;
use super::policy::{Choice, Jump, Ledger, STEP_GENERATIONS, Size, TileReport};
use super::storage::{Running, Storage};
use super::task::Task;
use super::tiles::TILE_STEP;
use crate::error::Result;
use crate::{Engine, ErrorKind, StatePattern, Topology};

const _: () = assert!(STEP_GENERATIONS == TILE_STEP as f64, "the policy counts in the steps that tiles take");

/// What comes after an engine's turn.
enum Next {
    Stay,
    /// No engine is running yet.
    Open,
    /// HashLife is given a trial, with this credit.
    Trial {
        credit: f64,
        active_tiles: f64,
    },
    /// HashLife has used up its credit.
    HandOver,
    /// Tiles have outgrown the memory limit.
    Overflow,
}

/// Advances until the task is done or its budget is spent.
pub(super) fn advance(storage: &mut Storage, ledger: &mut Ledger, task: &mut Task<'_>) -> Result<()> {
    let asked = float(&task.remaining);
    charge_for_look(storage, ledger);
    while task.goes_on() {
        let next = match storage.running() {
            None => Next::Open,
            Some(running) if running.algorithm().engine() == Engine::HashLife => {
                run_hashlife(running, ledger, task)?
            }
            Some(running) => run_tiles(running, ledger, task)?,
        };
        switch(next, storage, ledger, task)?;
    }
    ledger.end_call(asked, float(&task.remaining));
    Ok(())
}

/// A look at the world between two calls, even for its population, copies it out of HashLife.
fn charge_for_look(storage: &mut Storage, ledger: &mut Ledger) {
    if let Some(running) = storage.running()
        && running.algorithm().engine() == Engine::HashLife
        && let Some(snapshot) = running.snapshot_made()
    {
        let squares = snapshot.planes().map(|plane| plane.tree().leaves.len() + plane.tree().branches.len());
        ledger.charge_for_snapshot(squares.sum());
    }
}

fn run_tiles(tiles: &mut Running, ledger: &mut Ledger, task: &mut Task<'_>) -> Result<Next> {
    let new_before = tiles.algorithm().new_tiles();
    let mut allowance = tiles.allowance(task);
    allowance.work = allowance.work.min(ledger.tile_turn() * cost(task));
    let work = match tiles.advance(task, allowance) {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Ok(Next::Overflow),
        outcome => outcome? / cost(task),
    };
    let active_tiles = tiles.algorithm().work_of(TILE_STEP).unwrap_or_default() / cost(task);
    let new_tiles =
        tiles.algorithm().new_tiles().zip(new_before).map(|(after, before)| (after - before) as f64);
    let report = TileReport { work, active_tiles, new_tiles };
    Ok(match ledger.record_tiles(report, float(&task.remaining)) {
        Some(credit) => Next::Trial { credit, active_tiles },
        None => Next::Stay,
    })
}

fn run_hashlife(hashlife: &mut Running, ledger: &mut Ledger, task: &mut Task<'_>) -> Result<Next> {
    if ledger.is_overdrawn() {
        return Ok(Next::HandOver);
    }
    let before = task.remaining.clone();
    let allowance = Allowance { stride: ledger.longest_stride(), ..hashlife.allowance(task) };
    let work = hashlife.advance(task, allowance)? / cost(task);
    let jump = Jump { work, generations: float(&(before - &task.remaining)) };
    ledger.record_jump(jump, || size(&hashlife.algorithm().snapshot()).leaves);
    Ok(Next::Stay)
}

fn switch(next: Next, storage: &mut Storage, ledger: &mut Ledger, task: &Task<'_>) -> Result<()> {
    let start = |storage: &mut Storage, engine| storage.start(engine, Topology::PLANE, task);
    match next {
        Next::Stay => {}
        Next::Open => {
            let choice = ledger.open(size(storage.states()), float(&task.remaining));
            // Tiles may not fit in memory.
            if choice == Choice::HashLife || start(storage, Engine::Tiles).is_err() {
                start(storage, Engine::HashLife)?;
            }
        }
        Next::Trial { credit, active_tiles } => {
            ledger.begin_trial(credit, active_tiles, size(storage.states()));
            start(storage, Engine::HashLife)?;
        }
        Next::Overflow => {
            ledger.rule_out_tiles();
            start(storage, Engine::HashLife)?;
        }
        Next::HandOver => {
            ledger.fail_trial();
            if start(storage, Engine::Tiles).is_err() {
                ledger.rule_out_tiles();
            }
        }
    }
    Ok(())
}

/// The policy's figures are for B3/S23, so a dearer rule's work is divided by this.
fn cost(task: &Task<'_>) -> f64 {
    task.machine.traits().cost
}

fn size(states: &StatePattern) -> Size {
    let pattern = states.occupied_cells();
    Size { leaves: pattern.spread_leaves(), distinct_leaves: pattern.tree().leaves.len() as f64 }
}

fn float(generations: &BigUint) -> f64 {
    generations.to_f64().unwrap_or(f64::MAX)
}
