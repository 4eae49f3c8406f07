//! What a rule does that Life does not, in words.

use life_core::{Lang, Neighbourhood, Rule, Variant, tr};

/// Sentences on what sets a rule apart from those of Life's family, if anything does.
pub fn peculiarities(rule: &Rule, lang: Lang) -> Vec<String> {
    let count = rule.state_count();
    let states = match rule.variant() {
        Some(Variant::Investigator) => Some(tr!(
            lang,
            "Beside live and dead cells, there are fixed and blinking ones that act on their neighbours.",
            "Outre les cellules vivantes et mortes, des cellules fixes ou clignotantes agissent sur leurs voisines."
        )),
        Some(_) => None,
        None => (count > 2).then(|| {
            tr!(lang, "A cell has one of {count} states.", "Une cellule a {count} états possibles.")
        }),
    };
    let background = match (rule.alternates(), rule.is_shown_inverted()) {
        (true, _) => Some(tr!(
            lang,
            "Empty space comes alive at every other generation, which is shown in negative so that it does not flash.",
            "Le vide prend vie une génération sur deux ; celle-ci est montrée en négatif, pour que l'écran ne clignote pas."
        )),
        (false, true) => Some(tr!(
            lang,
            "Empty space comes alive and stays so. The world is shown in negative: what you see are its dead cells.",
            "Le vide prend vie et le reste. Le monde est montré en négatif : ce sont ses cellules mortes que vous voyez."
        )),
        (false, false) => None,
    };
    [states, neighbourhood(rule, lang), background].into_iter().flatten().collect()
}

fn neighbourhood(rule: &Rule, lang: Lang) -> Option<String> {
    Some(match (rule.neighbourhood(), rule.range()) {
        _ if rule.is_triangular() => tr!(
            lang,
            "The cells are triangles that point up and down in turn, drawn here as squares.",
            "Les cellules sont des triangles, pointe en haut et en bas tour à tour, dessinés ici comme des carrés."
        ),
        (Neighbourhood::Moore, 1) => return None,
        (Neighbourhood::Hexagonal, 1) => tr!(
            lang,
            "The cells are hexagons, drawn here as squares: those to the north-east and south-west are not neighbours.",
            "Les cellules sont des hexagones, dessinés ici comme des carrés : celles du nord-est et du sud-ouest ne sont pas des voisines."
        ),
        (Neighbourhood::VonNeumann, 1) => tr!(
            lang,
            "A cell has four neighbours: those that share a side with it.",
            "Une cellule a quatre voisines : celles qui partagent un côté avec elle."
        ),
        (_, 1) => tr!(
            lang,
            "The rule has a neighbourhood of its own. Have a cell explained to see it.",
            "La règle a son propre voisinage. Faites expliquer une cellule pour le voir."
        ),
        (_, range) => tr!(
            lang,
            "A cell's neighbours are up to {range} cells away. Have one explained to see them.",
            "Les voisines d'une cellule sont à {range} cases au plus. Faites expliquer une cellule pour les voir."
        ),
    })
}
