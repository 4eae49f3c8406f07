//! Chooses between tiles and HashLife. It is arithmetic alone: numbers go in, and a decision comes out.
//!
//! The library has no clock, so engines are compared by *work*, in units of one tile computed. Tiles
//! cost much the same at every step. HashLife starts dear and may become almost free, and the only
//! way to know is to try. So it is given *credit*: at each jump it earns what tiles would have cost
//! and pays for what it did, and it hands over when the credit is gone.
//!
//! ```text
//!                        a trial is worth its credit
//!   most worlds --> TILES --------------------------> HASHLIFE <-- a world that is repetitive,
//!                         <--------------------------              or tiny and going far
//!                             the credit is gone
//! ```
//!
//! The credit is a part of the work that tiles have left. Tiles count how many of their results are
//! new. While many are, the part is small, so a failed trial wastes little. Once few are, HashLife
//! will most likely win by far, and the part is large. Each failed trial halves it.
//!
//! A caller may cut a run into short calls, to draw or count on the way. So the work that is left is
//! taken to be at least what has been done: a run that has lasted is likely to last as long again.
//!
//! # Where the numbers come from
//!
//! None is derived, and none has been measured alone. They are checked as a whole by
//! `cargo xtask bench --engines`, which compares this policy with the best forced engine.
//!
//! An *estimate* stands for a real cost, and could be measured. A *judgement* trades one risk against
//! another, and only its order of size has a reason. They change no result, only the time.

/// The generations in one step of tiles. A fact about that engine, which `auto.rs` checks.
pub(super) const STEP_GENERATIONS: f64 = 8.0;
/// Longer runs count as this many steps, which keeps products finite. Any vast number would do.
const MOST_STEPS: f64 = 1e100;

/// The work of moving one leaf from one engine to the other. An estimate.
const SWITCH_COST: f64 = 12.0;
/// The work of copying one square out of HashLife. An estimate.
const SNAPSHOT_COST: f64 = 1.0;
/// How many times dearer than tiles HashLife is when nothing repeats. An estimate, which only sizes
/// the first jump of a trial.
const CHAOS_DEARNESS: f64 = 2.0;
/// The active tiles for each leaf, until tiles have run and shown it. An estimate: a change wakes
/// from one to four tiles.
const ASSUMED_ACTIVITY: f64 = 2.0;

/// A world is repetitive, and starts on HashLife, if each distinct leaf occurs this often. A
/// judgement, well above the 1 of a soup.
const REPETITIVE_COPIES: f64 = 4.0;
/// It must also have this many leaves beyond those. A judgement: with fewer, tiles are cheap anyway.
const REPETITIVE_EXTRA_LEAVES: f64 = 2048.0;
/// Its opening credit counts at most this many steps of the run. A judgement, so that an endless run
/// does not give endless credit.
const OPENING_STEPS: f64 = 2048.0;

/// The part of the remaining work that a first trial may waste, if nothing is known of its chances. A
/// judgement: it is about the most that one trial then slows a chaotic run.
const TRIAL_SHARE: f64 = 0.12;
/// The same while many tiles are new. A judgement: it is not 0, since the count forgets in a large world.
const CHAOTIC_SHARE: f64 = 0.04;
/// The same once few are. A judgement: on the wrong engine, HashLife takes twice as long, and tiles
/// ten or thirty times.
const REGULAR_SHARE: f64 = 0.5;
/// A run is regular if less than this part of the tiles computed are new. An estimate: the part is
/// over 0.4 in a soup that has not settled, and under 0.1 in guns, breeders and ash with gliders.
const REGULAR_NOVELTY: f64 = 0.15;
/// A trial with less credit than this shows nothing. A judgement.
const SHORTEST_TRIAL: f64 = 2000.0;
/// A trial also needs credit for this many steps of every active tile, to see anything repeat. A judgement.
const FEWEST_TRIAL_STEPS: f64 = 40.0;
/// Credit for more steps than this must be earned, by tiles having done as much work. A judgement.
const UNEARNED_TRIAL_STEPS: f64 = 160.0;
/// A credit that need never be earned. A judgement, meant to be too short a time to notice. Without
/// it, tiles would run a small pattern for longer than HashLife's whole jump takes.
const SMALL_CREDIT: f64 = 300_000.0;

/// The share is halved at most this many times. A judgement: chaos does settle, and must be tried again.
const MOST_DOUBTS: i32 = 4;
/// After a failed trial, the next waits until the run's work has grown this many times. A judgement:
/// any factor above 1 makes trials ever rarer.
const RETRY_GROWTH: f64 = 3.0;
/// Between two decisions, tiles add about this part to the run's work. A judgement: decisions grow
/// rare, yet a trial is never much overdue.
const TURN_SHARE: f64 = 1.0 / 8.0;

/// The part of its credit that HashLife may expect to lose in one jump. A judgement, which leaves
/// room for a wrong guess.
const STAKE_SHARE: f64 = 1.0 / 2.0;
/// A jump may always be this many generations. A judgement: it is two steps of its smallest square.
const SHORTEST_JUMP: f64 = 32.0;
/// Winnings raise the credit to at most this part of the run's work. A judgement: a world that turns
/// chaotic must not live for long on what it saved before.
const SAVINGS_SHARE: f64 = 1.0 / 4.0;
/// Leaves are counted again only after the work of this many switches, since a count costs about as
/// much as one. A judgement.
const RECOUNT_SWITCHES: f64 = 4.0;

/// The engine to start on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Tiles,
    HashLife,
}

/// How large a world is, in squares of 32x32 cells.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// Those that hold a live cell.
    pub(super) leaves: f64,
    /// The different ones.
    pub(super) distinct_leaves: f64,
}

/// What tiles did in one turn.
#[derive(Clone, Copy)]
pub(super) struct TileReport {
    pub(super) work: f64,
    /// The tiles that the next step will compute.
    pub(super) active_tiles: f64,
    /// Those that it computed and had never seen, if the engine counts them.
    pub(super) new_tiles: Option<f64>,
}

/// What tiles have shown of HashLife's chances.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Outlook {
    #[default]
    Unknown,
    Chaotic,
    Regular,
}

impl TileReport {
    fn outlook(self) -> Outlook {
        match self.new_tiles {
            None => Outlook::Unknown,
            Some(new) if new < REGULAR_NOVELTY * self.work => Outlook::Regular,
            Some(_) => Outlook::Chaotic,
        }
    }
}

/// What HashLife did in one turn.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) work: f64,
    /// Zero if the caller's budget ran out first. The next turn then goes on with the same jump.
    pub(super) generations: f64,
}

/// The accounts of one run, over all its calls.
#[derive(Clone, Copy, Default)]
pub(super) struct Ledger {
    /// The steps that tiles would have needed for all the earlier calls.
    steps_done: f64,
    /// The work of both engines.
    spent: f64,
    /// What had been spent when HashLife last handed over.
    spent_at_handover: f64,
    failed_trials: i32,
    /// What tiles had shown when the last trial was offered.
    tried_with: Outlook,

    /// What HashLife may still lose against tiles.
    credit: f64,
    /// What HashLife cost in its last jump, over what tiles would have.
    dearness: f64,
    /// The work on a jump that is not finished, and so cannot be judged yet.
    unfinished: f64,

    /// The non-empty leaves, when they were last counted.
    leaves: f64,
    /// HashLife's work since then.
    uncounted: f64,
    /// Active tiles for each non-empty leaf, as tiles last found it.
    activity: Option<f64>,
}

/// The start and the end of a call.
impl Ledger {
    /// Picks the first engine. HashLife is given credit either way, in case tiles do not fit in memory.
    pub(super) fn open(&mut self, size: Size, generations: f64) -> Choice {
        let steps = steps(generations);
        self.leaves = size.leaves;
        self.guess_dearness(size);

        // So small a pattern, going so far, would soon earn a trial.
        let is_tiny = size.leaves * UNEARNED_TRIAL_STEPS < SHORTEST_TRIAL;
        if is_tiny && TRIAL_SHARE * steps > SHORTEST_TRIAL {
            self.credit = SMALL_CREDIT;
            return Choice::HashLife;
        }
        self.credit = TRIAL_SHARE * size.leaves * steps.min(OPENING_STEPS) + SWITCH_COST * size.leaves;
        let is_repetitive = size.leaves >= REPETITIVE_COPIES * size.distinct_leaves + REPETITIVE_EXTRA_LEAVES;
        if is_repetitive { Choice::HashLife } else { Choice::Tiles }
    }

    /// Notes a call that was asked for some generations, and has left some for later.
    pub(super) fn end_call(&mut self, asked: f64, left: f64) {
        self.steps_done += (steps(asked) - steps(left)).ceil();
    }
}

/// While tiles run.
impl Ledger {
    /// The work that tiles do before the next decision.
    pub(super) fn tile_turn(&self) -> f64 {
        SHORTEST_TRIAL + self.spent * TURN_SHARE
    }

    /// Notes a turn of tiles. Returns the credit for a trial of HashLife, if one is worth making now.
    pub(super) fn record_tiles(&mut self, report: TileReport, generations_left: f64) -> Option<f64> {
        self.spent += report.work;
        let outlook = report.outlook();
        // The trials that failed in chaos say nothing of what it has settled into.
        if self.tried_with == Outlook::Chaotic && outlook == Outlook::Regular {
            self.failed_trials = 0;
            self.spent_at_handover = 0.0;
        }

        let steps_ahead = steps(generations_left).max(self.steps_done);
        let affordable = self.trial_share(outlook) * report.active_tiles * steps_ahead;
        let earned = self.spent.max(UNEARNED_TRIAL_STEPS * report.active_tiles).max(SMALL_CREDIT);
        let credit = affordable.min(earned);

        let needed = SHORTEST_TRIAL + FEWEST_TRIAL_STEPS * report.active_tiles + SWITCH_COST * self.leaves;
        let is_due = self.spent >= RETRY_GROWTH * self.spent_at_handover;
        if !is_due || credit < needed {
            return None;
        }
        self.tried_with = outlook;
        Some(credit)
    }

    /// The part of the remaining work that a trial may waste.
    fn trial_share(&self, outlook: Outlook) -> f64 {
        let first = match outlook {
            Outlook::Unknown => TRIAL_SHARE,
            Outlook::Chaotic => CHAOTIC_SHARE,
            Outlook::Regular => REGULAR_SHARE,
        };
        first / 2f64.powi(self.failed_trials.min(MOST_DOUBTS))
    }

    /// Opens a trial, with the credit that [`Ledger::record_tiles`] offered.
    pub(super) fn begin_trial(&mut self, credit: f64, active_tiles: f64, size: Size) {
        self.credit = credit;
        self.leaves = size.leaves.max(1.0);
        self.uncounted = 0.0;
        self.activity = Some(active_tiles / self.leaves);
        self.guess_dearness(size);
    }

    /// Before its first jump, HashLife is taken to gain only from the leaves that are equal now.
    fn guess_dearness(&mut self, size: Size) {
        self.dearness = CHAOS_DEARNESS * size.distinct_leaves / self.leaves.max(1.0);
    }

    /// Tiles do not fit in memory, so HashLife goes on whatever it costs.
    pub(super) fn rule_out_tiles(&mut self) {
        self.credit = f64::INFINITY;
    }
}

/// While HashLife runs.
impl Ledger {
    /// Whether HashLife must hand over to tiles.
    pub(super) fn is_overdrawn(&self) -> bool {
        self.credit < 0.0
    }

    /// The next jump is at most two to this power. Only a HashLife that is losing has a limit.
    pub(super) fn longest_stride(&self) -> u32 {
        let loss_per_step = (self.dearness - 1.0).max(0.0) * self.tile_cost(STEP_GENERATIONS);
        let affordable_steps = self.credit * STAKE_SHARE / loss_per_step;
        (affordable_steps * STEP_GENERATIONS).max(SHORTEST_JUMP).log2() as u32
    }

    /// Settles a jump against what tiles would have cost. `count_leaves` walks the whole world, so it
    /// is called only when the jump seems a loss and the last count is stale.
    pub(super) fn record_jump(&mut self, jump: Jump, count_leaves: impl FnOnce() -> f64) {
        self.unfinished += jump.work;
        if jump.generations == 0.0 {
            return;
        }
        let cost = std::mem::take(&mut self.unfinished);
        self.spent += cost;
        self.uncounted += cost;

        let is_stale = self.uncounted > RECOUNT_SWITCHES * SWITCH_COST * self.leaves;
        if is_stale && cost > self.tile_cost(jump.generations) {
            self.leaves = count_leaves();
            self.uncounted = 0.0;
        }
        let by_tiles = self.tile_cost(jump.generations);
        let loss = cost - by_tiles;
        let ceiling = self.credit.max(self.spent * SAVINGS_SHARE);
        self.credit = (self.credit - loss).min(ceiling);
        self.dearness = cost / by_tiles.max(1.0);
    }

    /// Makes HashLife pay for a copy of the world, which tiles would not have needed.
    pub(super) fn charge_for_snapshot(&mut self, squares: usize) {
        self.credit -= SNAPSHOT_COST * squares as f64;
    }

    /// Notes that HashLife has used up its credit.
    pub(super) fn fail_trial(&mut self) {
        self.spent += std::mem::take(&mut self.unfinished);
        self.spent_at_handover = self.spent;
        self.failed_trials += 1;
    }

    /// What tiles would spend on this many generations, in one step at least.
    fn tile_cost(&self, generations: f64) -> f64 {
        let active_tiles = self.leaves * self.activity.unwrap_or(ASSUMED_ACTIVITY);
        active_tiles * (generations / STEP_GENERATIONS).max(1.0)
    }
}

/// The steps that tiles need for some generations.
fn steps(generations: f64) -> f64 {
    (generations / STEP_GENERATIONS).min(MOST_STEPS)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUP: Size = Size { leaves: 100.0, distinct_leaves: 100.0 };
    const TURN: TileReport = TileReport { work: 2000.0, active_tiles: 200.0, new_tiles: None };

    fn on_tiles() -> Ledger {
        let mut ledger = Ledger::default();
        assert_eq!(ledger.open(SOUP, 1e9), Choice::Tiles);
        ledger
    }

    /// Tiles would spend 200 on each step of 8 generations.
    fn on_trial(credit: f64) -> Ledger {
        let mut ledger = on_tiles();
        ledger.begin_trial(credit, TURN.active_tiles, SOUP);
        ledger
    }

    fn jump(ledger: &mut Ledger, work: f64, generations: f64) {
        ledger.record_jump(Jump { work, generations }, || SOUP.leaves);
    }

    #[test]
    fn only_repetitive_worlds_and_tiny_ones_going_far_open_on_hashlife() {
        let open = |leaves, distinct_leaves, generations| {
            Ledger::default().open(Size { leaves, distinct_leaves }, generations)
        };
        assert_eq!(open(4.0, 4.0, 1e3), Choice::Tiles);
        assert_eq!(open(4.0, 4.0, 1e6), Choice::HashLife);
        assert_eq!(open(1e6, 1e6, 1e12), Choice::Tiles);
        assert_eq!(open(1e6, 50.0, 1.0), Choice::HashLife);
        assert_eq!(open(1000.0, 2.0, 1e12), Choice::Tiles);
    }

    #[test]
    fn a_trial_needs_enough_work_ahead() {
        assert_eq!(on_tiles().record_tiles(TURN, 1000.0), None);
        assert_eq!(on_tiles().record_tiles(TURN, 8000.0), Some(TRIAL_SHARE * 200.0 * 1000.0));
        assert_eq!(on_tiles().record_tiles(TileReport { active_tiles: 0.0, ..TURN }, 1e12), None);
    }

    #[test]
    fn a_large_credit_must_be_earned() {
        assert_eq!(on_tiles().record_tiles(TURN, 1e12), Some(SMALL_CREDIT));
        assert_eq!(on_tiles().record_tiles(TileReport { work: 5e6, ..TURN }, 1e12), Some(5e6));
    }

    #[test]
    fn short_calls_add_up_to_a_trial() {
        let mut ledger = on_tiles();
        assert_eq!(ledger.record_tiles(TURN, 0.0), None);
        (0..1000).for_each(|_| ledger.end_call(1.0, 0.0));
        assert!(ledger.record_tiles(TURN, 0.0).is_some());
    }

    #[test]
    fn a_call_that_yields_counts_only_what_it_did() {
        let mut ledger = on_tiles();
        ledger.end_call(1e12, 1e12 - 80.0);
        assert_eq!(ledger.steps_done, 10.0);
    }

    #[test]
    fn the_fewer_tiles_are_new_the_larger_the_credit() {
        let credit =
            |new_tiles| on_tiles().record_tiles(TileReport { new_tiles: Some(new_tiles), ..TURN }, 16_000.0);
        assert_eq!(credit(1000.0), Some(CHAOTIC_SHARE * 200.0 * 2000.0));
        assert_eq!(credit(100.0), Some(REGULAR_SHARE * 200.0 * 2000.0));
    }

    #[test]
    fn a_trial_that_failed_in_chaos_is_forgotten_once_the_world_settles() {
        let chaotic = TileReport { new_tiles: Some(1000.0), ..TURN };
        let regular = TileReport { new_tiles: Some(0.0), ..TURN };
        let mut ledger = on_tiles();
        assert!(ledger.record_tiles(chaotic, 16_000.0).is_some());
        jump(&mut ledger, 50_000.0, 32.0);
        ledger.fail_trial();
        assert_eq!(ledger.record_tiles(chaotic, 16_000.0), None);
        assert_eq!(ledger.record_tiles(regular, 16_000.0), on_tiles().record_tiles(regular, 16_000.0));
        ledger.fail_trial();
        assert_eq!(ledger.record_tiles(regular, 16_000.0), None);
    }

    #[test]
    fn a_failed_trial_delays_the_next_and_halves_its_credit() {
        let first = on_tiles().record_tiles(TURN, 80_000.0).unwrap();
        let mut ledger = on_trial(10_000.0);
        jump(&mut ledger, 20_000.0, 32.0);
        assert!(ledger.is_overdrawn());
        ledger.fail_trial();
        assert_eq!(ledger.record_tiles(TileReport { work: 39_000.0, ..TURN }, 80_000.0), None);
        assert_eq!(ledger.record_tiles(TURN, 80_000.0), Some(first / 2.0));
    }

    #[test]
    fn only_a_losing_hashlife_has_its_jumps_shortened() {
        let mut ledger = on_trial(60_000.0);
        // Half the credit pays for 150 steps at a loss of 200 each, which is 1200 generations.
        assert_eq!(ledger.longest_stride(), 10);
        jump(&mut ledger, 80_000.0, 1024.0);
        assert_eq!(ledger.longest_stride(), 5);
        jump(&mut ledger, 100.0, 32.0);
        assert_eq!(ledger.longest_stride(), u32::MAX);
    }

    #[test]
    fn winnings_are_capped() {
        let mut ledger = on_trial(10_000.0);
        jump(&mut ledger, 100_000.0, 1e9);
        assert_eq!(ledger.credit, 25_000.0);
    }

    #[test]
    fn a_jump_in_several_turns_is_judged_as_one() {
        let mut whole = on_trial(10_000.0);
        jump(&mut whole, 30_000.0, 1024.0);
        let mut cut = on_trial(10_000.0);
        jump(&mut cut, 20_000.0, 0.0);
        assert!(!cut.is_overdrawn());
        jump(&mut cut, 10_000.0, 1024.0);
        assert_eq!(cut.credit, whole.credit);
        assert_eq!(cut.dearness, whole.dearness);
    }

    #[test]
    fn leaves_are_counted_only_after_a_large_loss() {
        let leaves_after = |work, generations| {
            let mut ledger = on_trial(10_000.0);
            ledger.record_jump(Jump { work, generations }, || 900.0);
            ledger.leaves
        };
        assert_eq!(leaves_after(50_000.0, 1e6), SOUP.leaves);
        assert_eq!(leaves_after(1000.0, 8.0), SOUP.leaves);
        assert_eq!(leaves_after(50_000.0, 8.0), 900.0);
    }

    #[test]
    fn looks_use_up_credit_unless_tiles_are_ruled_out() {
        let mut ledger = on_trial(10_000.0);
        ledger.charge_for_snapshot(20_000);
        assert!(ledger.is_overdrawn());
        ledger.rule_out_tiles();
        ledger.charge_for_snapshot(20_000);
        jump(&mut ledger, 1e15, 32.0);
        assert!(!ledger.is_overdrawn());
    }
}
