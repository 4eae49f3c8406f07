//! Turns fingers into a mouse: one uses the tool, and two move the view and zoom.
//!
//! Two fingers never land at the same instant. So a first finger on the cells does nothing until it
//! has lifted, or has moved and stayed alone for a moment. Its path is then played back.

use std::time::Duration;

use life_workbench::host::Time;
use life_workbench::{Button, Pixel};

use crate::mouse::Mouse;
use crate::screen::{FINGER_TREMBLE, Screen};

/// The second finger of a pinch has landed by then.
const TIME_FOR_A_SECOND_FINGER: Duration = Duration::from_millis(120);
/// As a logarithm. Fingers that only mean to pan still drift apart by this much.
const DRIFT: f64 = 0.12;
/// The second tap of a double one comes this soon.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
/// And within this many points.
const DOUBLE_TAP_REACH: f32 = 30.0;

/// What the fingers on the screen are doing.
#[derive(Default)]
pub(crate) enum Fingers {
    #[default]
    Away,
    /// Away, since they left a widget there and then. The widget may have gone.
    AwayFrom(Pixel, Time),
    OnWidgets(Pixel),
    Undecided {
        path: Vec<Pixel>,
        since: Time,
    },
    UsingTool,
    /// What is carried follows the finger, and is put down where it lifts.
    Aiming,
    Pinching(Pinch),
    /// What is left of a pinch or of a double tap, which must not draw.
    Leaving,
}

/// How things stood when it began.
#[derive(Clone, Copy)]
pub(crate) struct Pinch {
    spread: f64,
    magnification: f64,
}

impl Fingers {
    /// Takes the places of all the fingers that are down, and says whether more than movement came of it.
    pub(crate) fn follow(
        &mut self,
        places: &[Pixel],
        now: Time,
        mouse: &mut Mouse,
        screen: &mut Screen,
    ) -> bool {
        let before = std::mem::take(self);
        let was = std::mem::discriminant(&before);
        *self = match *places {
            [] => before.lift(now, mouse, screen),
            [place] => before.follow_one(place, now, mouse, screen),
            [first, second, ..] => before.follow_two([first, second], mouse, screen),
        };
        std::mem::discriminant(self) != was
    }

    /// The system has taken the fingers for a gesture of its own.
    pub(crate) fn cancel(&mut self, mouse: &mut Mouse, screen: &mut Screen) {
        *self = Fingers::Away;
        mouse.abandon(screen);
        leave(mouse, screen);
    }

    fn follow_one(self, place: Pixel, now: Time, mouse: &mut Mouse, screen: &mut Screen) -> Fingers {
        match self {
            Fingers::Away => land(place, now, mouse, screen),
            Fingers::AwayFrom(widget, left) => {
                let is_near = distance(place, widget) < f64::from(DOUBLE_TAP_REACH * screen.scale());
                match land(place, now, mouse, screen) {
                    // A double tap on what closes a sheet must not draw on the cells behind it.
                    Fingers::Undecided { .. } if is_near && now < left + DOUBLE_TAP_TIME => Fingers::Leaving,
                    landed => landed,
                }
            }
            Fingers::Undecided { mut path, since } => {
                path.push(place);
                if now < since + TIME_FOR_A_SECOND_FINGER || is_tap(&path, screen) {
                    return Fingers::Undecided { path, since };
                }
                press_along(&path, mouse, screen);
                Fingers::UsingTool
            }
            Fingers::Pinching(_) | Fingers::Leaving => {
                leave(mouse, screen);
                Fingers::Leaving
            }
            Fingers::OnWidgets(_) | Fingers::UsingTool | Fingers::Aiming => {
                mouse.move_to(screen, Some(place));
                self
            }
        }
    }

    fn follow_two(self, [first, second]: [Pixel; 2], mouse: &mut Mouse, screen: &mut Screen) -> Fingers {
        let middle = ((first.0 + second.0) / 2, (first.1 + second.1) / 2);
        let spread = distance(first, second).max(1.0);
        match self {
            Fingers::Pinching(pinch) => {
                mouse.move_to(screen, Some(middle));
                let growth = (spread / pinch.spread).ln();
                screen.bench.magnify(pinch.magnification * (growth - growth.clamp(-DRIFT, DRIFT)).exp());
                self
            }
            _ if screen.parts.hides_cells() => {
                mouse.abandon(screen);
                Fingers::Leaving
            }
            _ => {
                mouse.abandon(screen);
                mouse.move_to(screen, Some(middle));
                mouse.grab_cells(screen, Button::Other);
                Fingers::Pinching(Pinch { spread, magnification: screen.bench.magnification() })
            }
        }
    }

    fn lift(self, now: Time, mouse: &mut Mouse, screen: &mut Screen) -> Fingers {
        match &self {
            Fingers::Undecided { path, .. } if is_tap(path, screen) => press_along(&path[..1], mouse, screen),
            Fingers::Undecided { path, .. } => press_along(path, mouse, screen),
            Fingers::Aiming if mouse.is_over_cells(screen) => mouse.press(screen, Button::Left),
            _ => {}
        }
        leave(mouse, screen);
        if let Fingers::OnWidgets(widget) = self { Fingers::AwayFrom(widget, now) } else { Fingers::Away }
    }
}

fn land(place: Pixel, now: Time, mouse: &mut Mouse, screen: &mut Screen) -> Fingers {
    mouse.move_to(screen, Some(place));
    if !mouse.is_over_cells(screen) {
        mouse.press(screen, Button::Left);
        Fingers::OnWidgets(place)
    } else if screen.bench.scene().carried.is_some() {
        Fingers::Aiming
    } else {
        Fingers::Undecided { path: vec![place], since: now }
    }
}

/// The mouse is still where the path begins.
fn press_along(path: &[Pixel], mouse: &mut Mouse, screen: &mut Screen) {
    mouse.press(screen, Button::Left);
    for &place in path {
        mouse.move_to(screen, Some(place));
    }
}

/// A finger that is up points at nothing.
fn leave(mouse: &mut Mouse, screen: &mut Screen) {
    mouse.release(screen);
    mouse.move_to(screen, None);
}

fn is_tap(path: &[Pixel], screen: &Screen) -> bool {
    path.iter().all(|&place| distance(place, path[0]) <= f64::from(FINGER_TREMBLE * screen.scale()))
}

fn distance(a: Pixel, b: Pixel) -> f64 {
    f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1))
}
