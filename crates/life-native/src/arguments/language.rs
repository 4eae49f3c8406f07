//! The user's language. It is needed before the arguments are parsed, to write the help.

use std::ffi::OsString;

use life_core::Lang;
use life_workbench::Problem;

use super::kinds::Choice;

pub(super) const LANG: Choice<Lang> =
    Choice { name: "lang", choices: || vec![("en", Lang::En), ("fr", Lang::Fr)] };

/// The language of `--lang`, or else of the locale, and the other arguments.
pub fn language(arguments: impl IntoIterator<Item = OsString>) -> (Lang, Result<Vec<OsString>, Problem>) {
    let mut lang = locale_language(|name| std::env::var(name).ok());
    let mut arguments = arguments.into_iter();
    let mut others = Vec::new();
    while let Some(argument) = arguments.next() {
        let value = if argument == "--lang" {
            arguments.next().unwrap_or_default().to_string_lossy().into_owned()
        } else if let Some(value) = argument.to_str().and_then(|text| text.strip_prefix("--lang=")) {
            value.to_owned()
        } else if argument == "--" {
            // What follows belongs to someone's program.
            others.push(argument);
            others.extend(arguments);
            break;
        } else {
            others.push(argument);
            continue;
        };
        match LANG.parse(&value) {
            Ok(chosen) => lang = chosen,
            Err(problem) => return (lang, Err(problem)),
        }
    }
    (lang, Ok(others))
}

/// As for other programs, the list in `LANGUAGE` comes before the locale, except under `LC_ALL=C`.
fn locale_language(variable: impl Fn(&str) -> Option<String>) -> Lang {
    let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
    let is_untranslated = variable("LC_ALL").is_some_and(|locale| locale == "C" || locale == "POSIX");
    let preferred = variable("LANGUAGE").filter(|_| !is_untranslated).unwrap_or_default();
    if let Some(lang) = preferred.split(':').find_map(known) {
        return lang;
    }
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    locale.as_deref().and_then(known).unwrap_or_default()
}

fn known(locale: &str) -> Option<Lang> {
    match locale.to_lowercase().split(['_', '-', '.', '@']).next() {
        Some("en") => Some(Lang::En),
        Some("fr" | "french") => Some(Lang::Fr),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_list_comes_before_the_locale() {
        for (environment, expected) in [
            ("LANGUAGE=fr LANG=en_US.UTF-8", Lang::Fr),
            ("LANGUAGE=fr_CA:en LC_ALL=en_US.UTF-8", Lang::Fr),
            ("LANGUAGE=de:fr LANG=C.UTF-8", Lang::Fr),
            ("LANGUAGE=en:fr LANG=fr_FR.UTF-8", Lang::En),
            ("LANGUAGE=de LANG=fr_BE", Lang::Fr),
            ("LANGUAGE= LC_MESSAGES=fr_FR LANG=en_GB", Lang::Fr),
            ("LANGUAGE=fr LC_ALL=C", Lang::En),
            ("LC_ALL=de_DE LANG=fr_FR", Lang::En),
            ("LANG=frr_DE", Lang::En),
        ] {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(locale_language(variable), expected, "{environment}");
        }
    }
}
