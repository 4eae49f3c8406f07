//! "Rule": the rule in words and as switches, the named rules, and the size and edges.

use egui::{Atom, Button, Color32, ComboBox, DragValue, Label, RichText, Ui, Vec2, vec2};
use life_core::{Rule, excerpt, tr};
use life_workbench::rules::{self, Counts, NAMED, Named};
use life_workbench::{Command, Edges, states, wording};

use crate::desk::Desk;

const USUAL_SIDES: [u32; 4] = [20, 50, 100, 200];

#[derive(Default)]
pub(super) struct RuleTab {
    /// The width and the height, while one of them is being typed or dragged.
    size: Option<(u32, u32)>,
}

impl RuleTab {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let rule = desk.bench.life().rule().clone();
        let full_rule = desk.bench.life().full_rule().clone();
        let notation = excerpt(&full_rule.to_string());
        let picked = named_rules(ui, desk, &rule);
        let switched = switches(ui, desk, &rule);
        for sentence in rules::peculiarities(&full_rule, desk.lang) {
            ui.label(RichText::new(sentence).small().weak());
        }
        if let Some(rule) = picked.or(switched) {
            desk.bench.reshape(states::keeping_variant(rule, &full_rule), desk.bench.life().topology());
        }
        ui.horizontal(|ui| {
            desk.button(ui, Command::ChangeRule);
            ui.add(Label::new(RichText::new(notation).weak()).truncate());
        });
        desk.heading(ui, desk.pick("Size and edges", "Taille et bords"));
        self.grid(ui, desk);
    }

    fn grid(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let life = desk.bench.life();
        let current = Edges::of(life.topology());
        let name = current.map_or_else(
            || wording::topology(life.topology(), desk.lang),
            |edges| edges.name(desk.lang).into(),
        );
        let options = Edges::ALL.map(|edges| (edges, edges.name(desk.lang), edges.description(desk.lang)));
        let picked = choose(ui, desk, desk.pick("Edges", "Bords"), name, options);
        if let Some(edges) = current {
            ui.label(RichText::new(edges.description(desk.lang)).small().weak());
        }
        let resized = current
            .zip(life.topology().size())
            .and_then(|(edges, size)| Some((edges, self.size(ui, desk, edges, size)?)));
        let change = picked.map(|edges| (edges, Edges::size_for(life))).or(resized);
        if let Some((edges, (width, height))) = change {
            match edges.topology(width, height) {
                Ok(topology) if topology == life.topology() => {}
                Ok(topology) => desk.bench.reshape(life.full_rule().clone(), topology),
                Err(error) => desk.bench.complain(error.into()),
            }
        }
    }

    /// The size that the user has settled on, if it is new.
    fn size(
        &mut self,
        ui: &mut Ui,
        desk: &Desk<'_>,
        edges: Edges,
        current: (u32, u32),
    ) -> Option<(u32, u32)> {
        let (mut width, mut height) = self.size.unwrap_or(current);
        let advice = desk.pick("Click to type it, or drag.", "Cliquez pour la saisir, ou faites glisser.");
        let mut is_changing = false;
        let mut side = |ui: &mut Ui, cells: &mut u32, name: &str| {
            ui.label(name);
            let name = &tr!(desk.lang, "{name}, in cells", "{name}, en cellules");
            let field = desk.tip(ui.add(DragValue::new(cells).range(1..=u32::MAX)), name, None, advice);
            is_changing |= field.dragged() || field.has_focus();
        };
        ui.horizontal(|ui| {
            side(ui, &mut width, desk.pick("Width", "Largeur"));
            if edges == Edges::Sphere {
                height = width;
            } else {
                side(ui, &mut height, desk.pick("Height", "Hauteur"));
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for side in USUAL_SIDES {
                let label = format!("{side}×{side}");
                let button =
                    ui.add(Button::new(RichText::new(&label).small()).selected(current == (side, side)));
                let detail = tr!(
                    desk.lang,
                    "A grid of {side} cells a side.",
                    "Une grille de {side} cellules de côté."
                );
                if desk.tip(button, &label, None, &detail).clicked() {
                    (width, height) = (side, side);
                }
            }
        });
        self.size = is_changing.then_some((width, height));
        (!is_changing && (width, height) != current).then_some((width, height))
    }
}

/// A list that drops down. Each option has a name and a description.
fn choose<T>(
    ui: &mut Ui,
    desk: &Desk<'_>,
    title: &str,
    current: String,
    options: impl IntoIterator<Item = (T, &'static str, &'static str)>,
) -> Option<T> {
    let mut picked = None;
    let list = ComboBox::from_id_salt(title).width(ui.available_width()).height(400.0).truncate();
    let list = list.selected_text(&current).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (option, name, description) in options {
            if desk.tip(ui.selectable_label(name == current, name), name, None, description).clicked() {
                picked = Some(option);
            }
        }
    });
    desk.tip(list.response, title, None, "");
    picked
}

fn named_rules(ui: &mut Ui, desk: &Desk<'_>, rule: &Rule) -> Option<Rule> {
    let lang = desk.lang;
    let named = Named::of(rule);
    let current = named.map_or_else(|| excerpt(&rule.to_string()), |named| named.name(lang).into());
    let options = NAMED.iter().map(|named| (named, named.name(lang), named.description(lang)));
    let picked = choose(ui, desk, desk.pick("Known rules", "Règles connues"), current, options);
    picked.map(Named::rule).filter(|picked| picked != rule)
}

fn switches(ui: &mut Ui, desk: &Desk<'_>, rule: &Rule) -> Option<Rule> {
    let Some(counts) = Counts::of(rule) else {
        if let Some(named) = Named::of(rule) {
            ui.label(named.description(desk.lang));
        } else if rule.is_life_like() {
            ui.label(desk.pick(
                "This rule looks at how the neighbours are arranged, and not only at their number.",
                "Cette règle tient compte de la disposition des voisines, et pas seulement de leur nombre.",
            ));
        }
        return None;
    };
    desk.heading(ui, desk.pick("Birth", "Naissance"));
    sentence(ui, &counts.birth_in_words(desk.lang));
    let birth = row(ui, desk, counts.birth, desk.pick("Birth with", "Naissance avec"), |birth| Counts {
        birth,
        ..counts
    });
    desk.heading(ui, desk.pick("Survival", "Survie"));
    sentence(ui, &counts.survival_in_words(desk.lang));
    let survival = row(ui, desk, counts.survival, desk.pick("Survival with", "Survie avec"), |survival| {
        Counts { survival, ..counts }
    });
    ui.add_space(4.0);
    birth.or(survival)
}

/// It has the same room however long it is, so that the switches stay under the mouse.
fn sentence(ui: &mut Ui, text: &str) {
    ui.vertical(|ui| {
        ui.set_min_height(34.0);
        ui.label(text);
    });
}

/// A switch for each number of neighbours.
fn row(
    ui: &mut Ui,
    desk: &Desk<'_>,
    row: [bool; 9],
    name: &str,
    with: impl Fn([bool; 9]) -> Counts,
) -> Option<Rule> {
    let side = ((ui.available_width() - 8.0 * 3.0) / 9.0).floor();
    let mut picked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().interact_size.x = side;
        for count in 0..9 {
            let mut switched = row;
            switched[count] ^= true;
            let (ink, ground) = match row[count] {
                true => (Color32::WHITE, desk.palette.accent),
                false => (desk.palette.faint, desk.palette.button),
            };
            let figure = RichText::new(count.to_string()).color(ink);
            let button = Button::new((Atom::grow(), figure, Atom::grow())).gap(0.0).fill(ground);
            let response = ui.add(button.min_size(vec2(side, side)));
            let detail = desk.pick("The number of live neighbours.", "Le nombre de voisines vivantes.");
            if desk.tip(response, &format!("{name} {count}"), None, detail).clicked() {
                picked = Some(with(switched).rule());
            }
        }
    });
    picked
}
