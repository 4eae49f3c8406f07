//! The arrangement for fingers and small screens.
//!
//! ```text
//!   upright                      on its side
//!   menu  counts  undo  panel    menu  counts  tools  undo  panel
//!   cells                        cells
//!   status                       status
//!   tools                        run  timeline  speed  fit
//!   timeline  speed
//!   run  fit
//! ```
//!
//! The menus and the side panel are a sheet over all but the top bar, or beside the cells on a tablet.

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, Rect, Ui, vec2};
use life_workbench::Command;

use super::bar::{SIDE, SIDE_MARGIN, bar};
use crate::action::Action;
use crate::bars::{menus, status, timeline, tools, transport};
use crate::desk::Desk;
use crate::side::Side;
use crate::theme::FINGER;

/// In points, like all that follow. From this width on, it is on its side.
const WIDE: f32 = 600.0;
/// From this width on, the top bar has all the tools.
const ROOMY: f32 = 700.0;
const TABLET: [f32; 2] = [760.0, 500.0];
const ROW: f32 = FINGER + 4.0;
const ROW_MARGIN: Margin = Margin::symmetric(4, 2);
const STATUS_LINE: f32 = 17.0;
const SPEED: f32 = 128.0;

/// Returns the room that is left for the cells, unless the sheet covers them.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>, side: &mut Side) -> Option<Rect> {
    let screen = ui.available_size();
    let is_wide = screen.x >= WIDE;
    let has_bars = !desk.preferences.is_projecting;
    let has_sheet = has_bars && (desk.preferences.shows_side || desk.preferences.open_menu.is_some());
    let is_covered = has_sheet && (screen.x < TABLET[0] || screen.y < TABLET[1]);

    row(ui, desk, Panel::top("top"), |ui, desk| top(ui, desk, is_wide && !is_covered));
    if !is_covered {
        row(ui, desk, Panel::bottom("run"), |ui, desk| run(ui, desk, is_wide));
    }
    if has_bars && !is_covered && !is_wide {
        row(ui, desk, Panel::bottom("pace"), pace);
        row(ui, desk, Panel::bottom("tool row"), tool_row);
    }
    if has_bars {
        let lines: u8 = if is_wide { 1 } else { 2 };
        let margin = Margin { left: 10, right: 10, top: 4, bottom: 0 };
        bar(desk, Panel::bottom("remarks"), f32::from(lines) * STATUS_LINE + 4.0, margin)
            .show_inside(ui, |ui| status::show_briefly(ui, desk, lines.into()));
    }

    if is_covered {
        let frame = Frame::new().fill(desk.palette.ground).inner_margin(SIDE_MARGIN);
        CentralPanel::default().frame(frame).show_inside(ui, |ui| sheet(ui, desk, side));
        if side.has_just_chosen() {
            desk.preferences.close_sheet();
        }
        return None;
    }
    if has_sheet {
        bar(desk, Panel::right("sheet"), SIDE, SIDE_MARGIN).show_inside(ui, |ui| sheet(ui, desk, side));
    }
    Some(ui.available_rect_before_wrap())
}

fn row(ui: &mut Ui, desk: &mut Desk<'_>, edge: Panel, contents: impl FnOnce(&mut Ui, &mut Desk<'_>)) {
    bar(desk, edge, ROW, ROW_MARGIN).show_inside(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.horizontal_centered(|ui| contents(ui, desk));
    });
}

fn sheet(ui: &mut Ui, desk: &mut Desk<'_>, side: &mut Side) {
    match desk.preferences.open_menu {
        Some(menu) => menus::show_as_sheet(ui, desk, menu),
        None => side.show(ui, desk),
    }
}

fn top(ui: &mut Ui, desk: &mut Desk<'_>, has_tools: bool) {
    let is_projecting = desk.preferences.is_projecting;
    if !is_projecting {
        desk.icon_button(ui, Action::Menus, FINGER);
    }
    ui.add_space(6.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_projecting {
            desk.icon_button(ui, Action::Projector, FINGER);
        } else {
            desk.icon_button(ui, Action::SidePanel, FINGER);
            let has_spare_room = has_tools && ui.content_rect().width() >= ROOMY;
            let tools = tools::TOOLS.into_iter().filter(|_| has_tools);
            let tools = tools.chain(tools::FRESH_STARTS.into_iter().filter(|_| has_spare_room));
            for command in tools.chain([Command::Undo, Command::Redo]).rev() {
                desk.icon_button(ui, command, FINGER);
            }
        }
        let room = ui.available_width();
        transport::counts(ui, desk, room..=room);
    });
}

fn tool_row(ui: &mut Ui, desk: &mut Desk<'_>) {
    let commands = [&tools::TOOLS[..], &tools::FRESH_STARTS].concat();
    spread(ui, commands.len(), commands.len() as f32 * FINGER);
    for command in commands {
        desk.icon_button(ui, command, FINGER);
    }
}

fn pace(ui: &mut Ui, desk: &mut Desk<'_>) {
    ui.add_space(4.0);
    timeline::show(ui, desk, (ui.available_width() - SPEED - 20.0).max(FINGER));
    ui.add_space(10.0);
    transport::speed(ui, desk, SPEED);
}

fn run(ui: &mut Ui, desk: &mut Desk<'_>, is_wide: bool) {
    if !is_wide {
        spread(ui, 5, 4.0 * FINGER + transport::RUN_WIDTH);
    }
    transport::buttons(ui, desk);
    if is_wide {
        ui.allocate_ui(vec2(ui.available_width() - FINGER, FINGER), |ui| pace(ui, desk));
        ui.add_space((ui.available_width() - FINGER).max(0.0));
    }
    desk.icon_button(ui, Command::Fit, FINGER);
}

/// Shares what so many controls leave of the row among the gaps between them.
fn spread(ui: &mut Ui, controls: usize, width: f32) {
    let gap = ((ui.available_width() - width) / (controls - 1) as f32).floor();
    ui.spacing_mut().item_spacing.x = gap.max(0.0);
}
