//! What the teacher reads: a line for each pupil, and what the class most often got wrong.

use std::collections::{BTreeMap, BTreeSet};

use life_core::analysis::Mistake;
use life_core::{Lang, Text, excerpt, text, tr};
use textwrap::core::display_width;

use crate::columns::padded;
use crate::grading::{Marked, Question, Syllabus, Verdict};

/// The lines in each list of what is commonest.
const COMMONEST: usize = 9;
/// More functions than this that are not written are counted, not named.
const MAX_NAMED: usize = 3;

pub(super) fn verdict_word(verdict: Verdict, lang: Lang) -> &'static str {
    match verdict {
        Verdict::Correct => lang.pick("correct", "juste"),
        Verdict::Wrong => lang.pick("wrong", "faux"),
        Verdict::Inherited => lang.pick("inherited", "erreur héritée"),
        Verdict::Crash => lang.pick("crash", "plantage"),
        Verdict::Timeout => lang.pick("timeout", "sans fin"),
        Verdict::Missing => lang.pick("missing", "absent"),
    }
}

pub(super) fn mistake_words(mistake: Mistake, lang: Lang) -> &'static str {
    match mistake {
        Mistake::InPlaceUpdate => lang.pick("update in place", "mise à jour sur place"),
        Mistake::CountsItself => lang.pick("cell counts itself", "cellule qui se compte"),
        Mistake::WrongEdges => lang.pick("wrong edges", "bords mal traités"),
        Mistake::SwappedAxes => lang.pick("swapped axes", "axes échangés"),
        Mistake::WrongRule => lang.pick("wrong rule", "règle fausse"),
        Mistake::WrongGeneration => lang.pick("wrong generation", "mauvaise génération"),
        Mistake::SharedRows => lang.pick("shared rows", "lignes partagées"),
        Mistake::WrongNeighbours => lang.pick("wrong neighbours", "voisines oubliées"),
        Mistake::ModifiesArgument => lang.pick("argument changed", "argument modifié"),
        _ => mistake.name(),
    }
}

pub(super) fn summary(class: &[Marked], syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let heading = lang.pick(["Name", "Score", "To mend"], ["Nom", "Note", "À revoir"]).map(String::from);
    let row = |marked: &Marked| {
        [
            excerpt(&marked.name),
            format!("{:>2}/{}", marked.score(), marked.out_of()),
            remarks(marked, syllabus, lang),
        ]
    };
    let rows: Vec<[String; 3]> = [heading].into_iter().chain(class.iter().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0) + 2;
    let (names, scores) = (width(0), width(1));
    let mut lines: Vec<String> = rows
        .iter()
        .map(|[name, score, remarks]| padded(name, names) + &padded(score, scores) + remarks)
        .collect();

    let count = class.len();
    let correct = class.iter().filter(|marked| marked.is_correct()).count();
    lines.push(tr!(
        lang,
        "\nAll correct: {correct} of {count}.",
        "\nCopies entièrement justes : {correct} sur {count}."
    ));
    let mistakes = |marked: &Marked| {
        let diagnoses = marked.questions.iter().flat_map(|question| &question.diagnoses);
        diagnoses.map(|diagnosis| mistake_words(diagnosis.mistake, lang)).collect()
    };
    let title = tr!(
        lang,
        "\nCommonest mistakes, in submissions:",
        "\nErreurs les plus fréquentes, en nombre de copies :"
    );
    lines.extend(commonest(title, class.iter().map(mistakes)));
    let functions = |marked: &Marked| {
        let lost = marked.questions.iter().filter(|question| question.loses_its_point());
        lost.map(|question| syllabus.name(question.role)).collect()
    };
    let title = tr!(
        lang,
        "\nFunctions most often wrong or missing:",
        "\nFonctions le plus souvent fausses ou absentes :"
    );
    lines.extend(commonest(title, class.iter().map(functions)));
    lines
}

fn commonest<'a>(title: String, each_pupil: impl Iterator<Item = BTreeSet<&'a str>>) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    each_pupil.flatten().for_each(|name| *counts.entry(name).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let lines = counts.iter().take(COMMONEST).map(|(name, count)| format!("{count:>4}  {name}"));
    (!counts.is_empty()).then_some(title).into_iter().chain(lines).collect()
}

/// In a few words, what cost a submission its points.
pub(super) fn remarks(marked: &Marked, syllabus: &Syllabus, lang: Lang) -> String {
    if marked.file.is_none() {
        return tr!(lang, "no Python file", "aucun fichier Python");
    }
    if marked.exercise.is_none() {
        return tr!(lang, "no name of either exercise", "aucun nom des deux exercices");
    }
    let lines = marked.contents.syntax_errors.iter().filter_map(|error| Some(error.place.as_ref()?.line));
    let mut remarks: Vec<String> = lines
        .take(1)
        .map(|line| tr!(lang, "syntax error on line {line}", "erreur de syntaxe ligne {line}"))
        .collect();
    let not_found = |module: &String| {
        let module = excerpt(module);
        tr!(lang, "module {module} not found", "module {module} introuvable")
    };
    remarks.extend(marked.modules_to_blame().iter().map(not_found));
    let fault = |question: &Question| {
        let mistakes = question.diagnoses.iter().map(|diagnosis| mistake_words(diagnosis.mistake, lang));
        let verdict = (question.diagnoses.is_empty()).then(|| verdict_word(question.verdict, lang));
        format!(
            "{} ({})",
            syllabus.name(question.role),
            mistakes.chain(verdict).collect::<Vec<_>>().join(", ")
        )
    };
    remarks.extend(marked.questions.iter().filter(|question| question.verdict.is_own_fault()).map(fault));
    let missing: Vec<&Question> = marked.missing().collect();
    let count = missing.len();
    if count > MAX_NAMED {
        remarks.push(tr!(lang, "{count} functions missing", "{count} fonctions absentes"));
    } else {
        remarks.extend(missing.into_iter().map(fault));
    }
    remarks.join(", ")
}

/// What may be the marking's fault and not the pupils'.
pub(super) fn warnings(class: &[Marked], syllabus: &Syllabus) -> Vec<Text> {
    let modules: BTreeSet<&String> = class.iter().flat_map(Marked::modules_to_blame).collect();
    let missing_module = |module: &String| {
        let module = excerpt(module);
        text!(
            "the module {module} is imported but not found, which may be why functions crash: install it, or choose another Python with --python",
            "le module {module} est importé mais introuvable, ce qui peut expliquer des plantages : installez-le, ou choisissez un autre Python avec --python"
        )
    };
    let mut warnings: Vec<Text> = modules.into_iter().map(missing_module).collect();

    let handed_in = || class.iter().filter(|marked| marked.file.is_some());
    let mut unwritten: Vec<_> = handed_in().flat_map(Marked::missing).map(|question| question.role).collect();
    unwritten.sort();
    unwritten.dedup();
    unwritten
        .retain(|&role| handed_in().all(|marked| marked.missing().any(|question| question.role == role)));
    if class.iter().all(|marked| marked.exercise.is_none()) {
        warnings.push(text!(
            "no name of either exercise is defined, such as generation_suivante or the class Life: give yours with --name",
            "aucun nom des deux exercices n'est défini, comme generation_suivante ou la classe Life : donnez les vôtres avec --name"
        ));
    } else if class.len() > 1 && !unwritten.is_empty() {
        let names = unwritten.iter().map(|&role| syllabus.name(role)).collect::<Vec<_>>().join(", ");
        warnings.push(text!(
            "no submission has {names}: if your exercise differs, see --name and --without",
            "aucune copie ne définit {names} : si votre sujet est différent, voyez --name et --without"
        ));
    }
    warnings
}
