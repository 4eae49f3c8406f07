//! Where to look, when no mistake can be named for sure.

use life_core::{Lang, excerpt, tr};

use crate::grading::{Example, Exercise, Marked, Question, Raised, Response, Role, Syllabus, Value};

/// From 0 to 1: how alike two names must be for one to pass for a slip in the other.
const LIKENESS: f64 = 0.75;

pub(super) fn for_example(
    example: &Example,
    question: &Question,
    marked: &Marked,
    syllabus: &Syllabus,
    lang: Lang,
) -> Option<String> {
    let (value, has_stopped) = match &example.response {
        Response::Raised(raised) => return for_exception(raised, Some(example), marked, lang),
        Response::Answered { value, has_stopped, .. } => (value, *has_stopped),
    };
    let role = question.role;
    let is_none = *value == Value::Other("None".into());
    let world = syllabus.world();
    Some(match role {
        _ if has_stopped => {
            tr!(lang, "With 0, it must go on for ever.", "Avec 0, elle doit continuer sans fin.")
        }
        _ if example.call.repeats > 0 => tr!(
            lang,
            "One call is right, but not several in a row. Does a call write into the grid that the one before made?",
            "Un appel est juste, mais pas plusieurs de suite. Un appel écrit-il dans la grille créée par le précédent ?"
        ),
        Role::Init if is_none => tr!(
            lang,
            "The object must hold its grid in self.{world}.",
            "L'objet doit garder sa grille dans self.{world}."
        ),
        _ if is_none => tr!(
            lang,
            "Nothing is returned. Is a return missing, or a print in its place?",
            "Rien n'est renvoyé. Manque-t-il un return, ou y a-t-il un print à sa place ?"
        ),
        Role::Print | Role::Animate | Role::Show if *value == Value::Other(String::new()) => tr!(
            lang,
            "Nothing is printed. The rows must be printed, not returned.",
            "Rien n'est affiché. Il faut afficher les lignes, et non les renvoyer."
        ),
        Role::InitRandom | Role::Evolve if example.never_writes => tr!(
            lang,
            "self.{world} is unchanged. The new grid must be stored in it: to return the grid is not enough.",
            "self.{world} n'a pas changé. Il faut y ranger la nouvelle grille : la renvoyer ne suffit pas."
        ),
        Role::Fill if example.never_writes => tr!(
            lang,
            "The grid is unchanged. Write into its cells: to give its name to a new list changes nothing for the caller.",
            "La grille n'a pas changé. Écrivez dans ses cases : donner son nom à une nouvelle liste ne change rien pour l'appelant."
        ),
        _ => return None,
    })
}

pub(super) fn for_exception(
    raised: &Raised,
    example: Option<&Example>,
    marked: &Marked,
    lang: Lang,
) -> Option<String> {
    let says = |words: &str| raised.message.contains(words);
    let is_method = marked.exercise == Some(Exercise::Class);
    Some(match raised.kind.as_str() {
        _ if raised.is_endless() => tr!(
            lang,
            "It was stopped. Does each turn of the loop bring it nearer to its end?",
            "Elle a été arrêtée. Chaque tour de boucle la rapproche-t-il de la fin ?"
        ),
        "ReadOnlyWorld" => tr!(
            lang,
            "The tests put their grid into this attribute, and cannot. Hold the grid in it, or give the property a setter.",
            "Les tests placent leur grille dans cet attribut, et n'y arrivent pas. Gardez-y la grille, ou donnez un setter à la propriété."
        ),
        "IndexError" => {
            let example = example?;
            let (width, height) = example.call.size()?;
            if example.runs_on_squares {
                tr!(
                    lang,
                    "This grid is not square: its height is {height} and its width {width}. On square grids there is no crash.",
                    "Cette grille n'est pas carrée : sa hauteur est {height} et sa largeur {width}. Sur une grille carrée, rien ne plante."
                )
            } else if example.call.role.exercise() == Exercise::Class && example.call.role != Role::Init {
                tr!(
                    lang,
                    "An index is outside the grid. On a torus, take a row modulo the height, and a column modulo the width.",
                    "Un indice sort de la grille. Sur un tore, prenez la ligne modulo la hauteur, et la colonne modulo la largeur."
                )
            } else {
                let (row, column) = (height - 1, width - 1);
                tr!(
                    lang,
                    "An index is outside a list. In this grid, rows go from 0 to {row}, and columns from 0 to {column}.",
                    "Un indice sort d'une liste. Dans cette grille, les lignes vont de 0 à {row}, et les colonnes de 0 à {column}."
                )
            }
        }
        "NameError" | "ModuleNotFoundError" if !marked.contents.missing_modules.is_empty() => {
            let modules = excerpt(&marked.contents.missing_modules.join(", "));
            tr!(
                lang,
                "This may come from an import that failed: {modules}. Is that file handed in, or that module installed?",
                "Cela vient peut-être d'un import qui a échoué : {modules}. Ce fichier est-il rendu, ou ce module installé ?"
            )
        }
        "NameError" if is_method => tr!(
            lang,
            "Python does not know this name. Check its spelling. An attribute or a method needs self. before its name.",
            "Python ne connaît pas ce nom. Vérifiez son orthographe. Un attribut ou une méthode s'écrit précédé de « self. »."
        ),
        "NameError" | "AttributeError" if !says("NoneType") => tr!(
            lang,
            "Python does not know this name. Check its spelling, and that it is defined or imported first.",
            "Python ne connaît pas ce nom. Vérifiez son orthographe, et qu'il est d'abord défini ou importé."
        ),
        "UnboundLocalError" => tr!(
            lang,
            "A variable is read before it has a value. It may have the name of a function, as in largeur = largeur(grille).",
            "Une variable est lue avant d'avoir une valeur. Elle porte peut-être le nom d'une fonction, comme dans largeur = largeur(grille)."
        ),
        _ if says("NoneType") => tr!(
            lang,
            "A value is None. Does it come from a function that returns nothing?",
            "Une valeur vaut None. Vient-elle d'une fonction qui ne renvoie rien ?"
        ),
        "TypeError" if is_method && says("positional argument") && says("given") => tr!(
            lang,
            "There are more arguments than parameters. The first parameter of a method must be self, which a call leaves out.",
            "Il y a plus d'arguments que de paramètres. Le premier paramètre d'une méthode doit être self, que l'appel ne répète pas."
        ),
        "TypeError" if says("positional argument") => tr!(
            lang,
            "The number of arguments is not that of the parameters. Compare the definition with the exercise.",
            "Le nombre d'arguments n'est pas celui des paramètres. Comparez la définition avec le sujet."
        ),
        "TypeError" if says("not callable") => tr!(
            lang,
            "A variable may have taken the name of a function.",
            "Une variable a peut-être pris le nom d'une fonction."
        ),
        "RecursionError" => {
            tr!(lang, "A function calls itself without end.", "Une fonction s'appelle elle-même sans fin.")
        }
        "MemoryError" => tr!(lang, "It takes far too much memory.", "Elle prend beaucoup trop de mémoire."),
        "SystemExit" => tr!(
            lang,
            "It ends the whole program. A function ends with return.",
            "Elle arrête tout le programme. Une fonction se termine par return."
        ),
        "IndentationError" | "TabError" => tr!(
            lang,
            "The lines of a block must start at the same column, and a block cannot be empty: write pass.",
            "Les lignes d'un bloc doivent commencer à la même colonne, et un bloc ne peut pas être vide : écrivez pass."
        ),
        "SyntaxError" if says("'=='") => tr!(
            lang,
            "To compare two values, write ==. A single = gives a value to a variable.",
            "Pour comparer deux valeurs, écrivez ==. Un seul = donne une valeur à une variable."
        ),
        "SyntaxError" if says("'print'") => {
            tr!(lang, "print needs brackets: print(x).", "print demande des parenthèses : print(x).")
        }
        "SyntaxError" => tr!(
            lang,
            "Look for a missing colon, bracket or quotation mark, on this line or just above.",
            "Cherchez un deux-points, une parenthèse ou un guillemet oublié, sur cette ligne ou juste au-dessus."
        ),
        _ => return None,
    })
}

/// Names that are nearly those asked for.
pub(super) fn for_missing(marked: &Marked, syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let Some(exercise) = marked.exercise else {
        let (function, class) = (syllabus.name(Role::NextGrid), syllabus.class());
        return vec![tr!(
            lang,
            "The file defines no name of either exercise, such as {function} or the class {class}.",
            "Le fichier ne définit aucun nom des deux exercices, comme {function} ou la classe {class}."
        )];
    };
    let class = syllabus.class();
    if exercise == Exercise::Class
        && marked.file.is_some()
        && marked.score() == 0
        && !marked.contents.names.iter().any(|name| name == class)
    {
        return vec![tr!(lang, "The class must be named {class}.", "La classe doit s'appeler {class}.")];
    }
    let spare = || {
        marked
            .contents
            .names
            .iter()
            .filter(|name| syllabus.roles(exercise).all(|role| syllabus.name(role) != *name))
    };
    let misspelt = |question: &Question| {
        let wanted = syllabus.name(question.role);
        if marked.contents.outside_class.iter().any(|name| name == wanted) {
            return Some(tr!(
                lang,
                "{wanted} is outside the class {class}: indent it.",
                "{wanted} est en dehors de la classe {class} : indentez-la."
            ));
        }
        let found =
            spare().find(|name| strsim::normalized_levenshtein(&name.to_lowercase(), wanted) >= LIKENESS)?;
        let found = excerpt(found);
        Some(tr!(lang, "Should {found} be named {wanted}?", "{found} devrait-elle s'appeler {wanted} ?"))
    };
    marked.missing().filter_map(misspelt).collect()
}
