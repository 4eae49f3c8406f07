//! What one pupil reads.

use life_core::{Lang, excerpt, printable, tr};

use super::{example, hints};
use crate::grading::{self, Marked, Question, Response, Syllabus, Verdict};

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

    parts.push(files(marked, lang));
    for error in &marked.contents.syntax_errors {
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
        "Résultat faux seulement à cause des fonctions appelées, donc sans perte de point :"
    );
    parts.push(listed(Verdict::Inherited, inherited));
    let mut missing = listed(
        Verdict::Missing,
        tr!(lang, "Not found, or not written yet:", "Introuvable, ou encore à écrire :"),
    );
    missing.extend(hints::for_missing(marked, syllabus, lang).iter().flat_map(|hint| wrapped(hint, INDENT)));
    parts.push(missing);

    parts.retain(|part| !part.is_empty());
    parts.join(&String::new())
}

/// Which was marked, when that is in doubt.
fn files(marked: &Marked, lang: Lang) -> Vec<String> {
    let others = grading::listed(&marked.passed_over);
    let others = (!others.is_empty()).then(|| tr!(lang, "Not marked: {others}", "Non corrigé : {others}"));
    let marked = match marked.file.as_deref().map(printable) {
        None => tr!(lang, "No Python file (.py) was handed in.", "Aucun fichier Python (.py) n'a été rendu."),
        Some(file) if others.is_some() => tr!(lang, "File marked: {file}", "Fichier corrigé : {file}"),
        Some(_) => return Vec::new(),
    };
    [marked].into_iter().chain(others).collect()
}

fn fault(question: &Question, marked: &Marked, syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let name = syllabus.name(question.role);
    let heading = match question.verdict {
        Verdict::Crash => tr!(lang, "{name} crashes.", "{name} plante."),
        Verdict::Timeout => tr!(lang, "{name} does not end.", "{name} ne se termine pas."),
        _ => tr!(lang, "{name} is wrong.", "{name} donne un résultat faux."),
    };
    let Some(example) = &question.example else { return vec![heading] };
    if matches!(&example.response, Response::Raised(raised) if marked.contents.syntax_errors.iter().any(|it| it.place == raised.place && it.kind == raised.kind))
    {
        return vec![tr!(
            lang,
            "{name} cannot be tried until the syntax error is mended.",
            "{name} ne peut pas être testée tant que l'erreur de syntaxe n'est pas corrigée."
        )];
    }
    let advice = question.diagnoses.iter().map(|diagnosis| {
        let advice = diagnosis.advice.get(lang);
        tr!(lang, "Likely mistake: {advice}", "Erreur probable. {advice}")
    });
    let hint = hints::for_example(example, question, marked, syllabus, lang);
    let stand_ins = example.differs_as_written.then(|| {
        tr!(
            lang,
            "For this test, right functions took the place of your other wrong or missing ones.",
            "Pour ce test, des fonctions justes ont remplacé vos autres fonctions fausses ou absentes."
        )
    });
    let sentences = stand_ins.into_iter().chain(hint).chain(advice).collect();
    under(heading, example::shown(example, marked, syllabus, lang), sentences)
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
