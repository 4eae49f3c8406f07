//! Which generations an image shows, and where the camera is for each.

use life_core::analysis::{Identity, Kind, Limit, identify_paced};
use life_core::{BigInt, BigUint, Life, Rect, Watch, text};

use super::options::{ImageFormat, Picture};
use crate::Error;

const MAX_FRAMES: u64 = 10_000;
const USUAL_FRAMES: u64 = 100;
const MIN_SPACESHIP_FRAMES: u64 = 40;
const MIN_GUN_FRAMES: u64 = 120;
const MAX_DYING_FRAMES: u64 = 500;
/// The search for a period is long only in a world whose footprint is below this.
const SMALL_FOOTPRINT: usize = 1 << 18;
/// Dead cells shown around the live ones.
const MARGIN: u32 = 2;

pub(super) struct Film<'a> {
    picture: &'a Picture,
    start: &'a Life,
    watch: &'a Watch,
    /// It is sought only if the length or the camera depends on it.
    identity: Option<Identity>,
    pub(super) frames: u64,
}

/// What the camera covers.
pub(super) struct Framing {
    pub(super) area: Rect,
    /// How far the area has moved, for each frame.
    pub(super) cameras: Vec<(BigInt, BigInt)>,
}

impl<'a> Film<'a> {
    pub(super) async fn new(
        picture: &'a Picture,
        start: &'a Life,
        format: ImageFormat,
        watch: &'a Watch,
    ) -> Result<Film<'a>, Error> {
        let mut film = Film { picture, start, watch, identity: None, frames: 1 };
        match format {
            ImageFormat::Png => {}
            ImageFormat::Gif => {
                if picture.frames.is_none() || picture.follow {
                    let generations = if start.footprint() < SMALL_FOOTPRINT { 4200 } else { 64 };
                    film.identity =
                        Some(identify_paced(start, Limit::generations(generations), watch).await?);
                }
                let frames = picture.frames.map_or_else(|| film.natural_length(), u64::from);
                film.frames = checked_length(frames)?;
            }
        }
        Ok(film)
    }

    /// Takes `life`, which is a copy of the start, from the frame before to this one.
    pub(super) async fn wind(&self, life: &mut Life, frame: usize) -> Result<(), Error> {
        if frame > 0 {
            life.advance_paced(&self.picture.step, self.watch).await?;
        }
        Ok(())
    }

    /// Runs the film once, since the first frame must already have room for the last.
    pub(super) async fn framing(&self) -> Result<Framing, Error> {
        if let Some(area) = self.picture.area.clone() {
            return Ok(Framing { area, cameras: vec![Default::default(); self.frames as usize] });
        }
        let mut cameras = Vec::new();
        let mut covered: Option<Rect> = None;
        let mut now = self.start.clone();
        for frame in 0..self.frames as usize {
            self.wind(&mut now, frame).await?;
            let (dx, dy) = self.camera(frame, &now);
            if !self.is_finite()
                && let Some(live) = now.occupied_bounds()
            {
                let seen = Rect { x: live.x - &dx, y: live.y - &dy, ..live };
                covered = Some(match &covered {
                    Some(earlier) => earlier.union(&seen),
                    None => seen,
                });
            }
            cameras.push((dx, dy));
        }
        let Rect { x, y, width, height } = covered.unwrap_or(Rect::new(0, 0, 1, 1));
        let area =
            Rect { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
        Ok(Framing { area: self.start.topology().frame(area), cameras })
    }

    /// A finite grid is shown whole, by a camera that stays still.
    fn is_finite(&self) -> bool {
        self.start.topology().size().is_some()
    }

    fn follows(&self) -> bool {
        self.picture.follow && !self.is_finite()
    }

    /// Whole periods where there are any, so that the loop has no jump.
    fn natural_length(&self) -> u64 {
        let Some(identity) = &self.identity else { return USUAL_FRAMES };
        let period = identity.period.unwrap_or(1);
        let closes_loop = |&frames: &u64| &self.picture.step * frames % period == BigUint::ZERO;
        let lap = (1..=period.min(MAX_FRAMES)).find(closes_loop);
        match (identity.kind, lap) {
            (Kind::StillLife | Kind::Oscillator, Some(lap)) => lap,
            (Kind::Spaceship, Some(lap)) if self.follows() => lap,
            (Kind::Spaceship, Some(lap)) => MIN_SPACESHIP_FRAMES.next_multiple_of(lap),
            (Kind::Gun, Some(lap)) => MIN_GUN_FRAMES.next_multiple_of(lap),
            (Kind::Dies, _) => identity.lifespan.unwrap_or(0).min(MAX_DYING_FRAMES) + 1,
            _ => USUAL_FRAMES,
        }
    }

    /// How far the camera has moved by a frame.
    fn camera(&self, frame: usize, now: &Life) -> (BigInt, BigInt) {
        if !self.follows() {
            return Default::default();
        }
        // A steady speed does not shake, as the middle of a changing shape would.
        if let Some(identity) = &self.identity
            && identity.kind == Kind::Spaceship
            && let Some((dx, dy)) = identity.displacement
            && let Some(period) = identity.period
        {
            let time = BigInt::from(&self.picture.step * frame);
            return (&time * dx / period, &time * dy / period);
        }
        match now.bounds() {
            Some(live) => ((&live.x + live.right()) / 2, (&live.y + live.bottom()) / 2),
            None => Default::default(),
        }
    }
}

fn checked_length(frames: u64) -> Result<u64, Error> {
    if (1..=MAX_FRAMES).contains(&frames) {
        return Ok(frames);
    }
    Err(Error::new(text!(
        "{frames} frames is not from 1 to {MAX_FRAMES}",
        "{frames} images : il en faut de 1 à {MAX_FRAMES}"
    )))
}
