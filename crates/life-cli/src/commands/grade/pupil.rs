//! What one pupil reads.

use life_core::{Lang, excerpt, tr};

use super::{example, hints};
use crate::grading::{Marked, Question, Response, Syllabus, Verdict};

const LINE_WIDTH: usize = 80;
const INDENT: &str = "    ";

pub(super) fn report(marked: &Marked, syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let name = excerpt(&marked.name);
    let (score, out_of) = (marked.score(), marked.out_of());
    let mut parts = vec![vec![tr!(lang, "{name}: {score} out of {out_of}", "{name} : {score} sur {out_of}")]];
    let listed = |verdict: Verdict, title: String| {
        let chosen =
            marked.questions.iter().filter(|question| question.verdict == verdict && question.counts());
        let names: Vec<&str> = chosen.map(|question| syllabus.name(question.role)).collect();
        if names.is_empty() { Vec::new() } else { wrapped(&format!("{title} {}.", names.join(", ")), "") }
    };

    if marked.file.is_none() {
        parts.push(vec![tr!(
            lang,
            "No Python file (.py) was handed in.",
            "Aucun fichier Python (.py) n'a été rendu."
        )]);
    }
    for error in &marked.syntax_errors {
        let heading = tr!(
            lang,
            "Syntax error: Python cannot run the file.",
            "Erreur de syntaxe : Python ne peut pas exécuter le fichier."
        );
        let hint = hints::for_exception(error, None, marked, lang);
        parts.push(under(heading, example::exception(error, marked, lang), hint.into_iter().collect()));
    }
    parts.push(listed(Verdict::Correct, tr!(lang, "Correct:", "Juste :")));
    let at_fault = marked.questions.iter().filter(|question| question.verdict.is_own_fault());
    parts.extend(at_fault.map(|question| fault(question, marked, syllabus, lang)));
    let inherited = tr!(
        lang,
        "Wrong only because of the functions that they call, so no point is lost:",
        "Faux seulement à cause des fonctions appelées, donc sans perte de point :"
    );
    parts.push(listed(Verdict::Inherited, inherited));
    let mut missing = listed(Verdict::Missing, tr!(lang, "Not written yet:", "Pas encore écrit :"));
    missing.extend(hints::for_missing(marked, syllabus, lang).iter().flat_map(|hint| wrapped(hint, INDENT)));
    parts.push(missing);

    parts.retain(|part| !part.is_empty());
    parts.join(&String::new())
}

fn fault(question: &Question, marked: &Marked, syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let name = syllabus.name(question.role);
    let heading = match question.verdict {
        Verdict::Crash => tr!(lang, "{name} crashes.", "{name} plante."),
        Verdict::Timeout => tr!(lang, "{name} does not end.", "{name} ne se termine pas."),
        _ => tr!(lang, "{name} is wrong.", "{name} donne un résultat faux."),
    };
    let Some(example) = &question.example else { return vec![heading] };
    if matches!(&example.response, Response::Raised(raised) if marked.syntax_errors.iter().any(|it| it.place == raised.place && it.kind == raised.kind))
    {
        return vec![tr!(
            lang,
            "{name} cannot be tried until the syntax error is mended.",
            "{name} ne peut pas être testé tant que l'erreur de syntaxe n'est pas corrigée."
        )];
    }
    let advice = question.diagnoses.iter().map(|diagnosis| {
        let advice = diagnosis.advice.get(lang);
        tr!(lang, "Likely mistake: {advice}", "Erreur probable. {advice}")
    });
    let hint = hints::for_example(example, question, marked, syllabus, lang);
    under(heading, example::shown(example, marked, syllabus, lang), hint.into_iter().chain(advice).collect())
}

/// `drawn` is kept as it is, and `sentences` are wrapped.
fn under(heading: String, drawn: Vec<String>, sentences: Vec<String>) -> Vec<String> {
    let drawn = drawn.into_iter().map(|line| format!("{INDENT}{line}"));
    [heading]
        .into_iter()
        .chain(drawn)
        .chain(sentences.iter().flat_map(|text| wrapped(text, INDENT)))
        .collect()
}

fn wrapped(text: &str, indent: &str) -> Vec<String> {
    // A line must not break before French punctuation, or inside a product.
    let tied = text
        .replace(" :", "\u{a0}:")
        .replace(" ;", "\u{a0};")
        .replace(" ?", "\u{a0}?")
        .replace(" * ", "\u{a0}*\u{a0}");
    let options = textwrap::Options::new(LINE_WIDTH).initial_indent(indent).subsequent_indent(INDENT);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&tied, options).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
