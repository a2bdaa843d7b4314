//! Every text of the game is a Fluent message. These tests compare the source with the messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use syn::{
    Expr, Lit, Token,
    punctuated::Punctuated,
    visit::{self, Visit},
};
use walkdir::WalkDir;

use crate::support::in_project;

/// Files whose texts are not for the game's screens: the window's title, errors for the terminal,
/// the names of keys, the events of the web page, and shader code.
const FILES_WITH_OTHER_TEXTS: &[&str] = &[
    "window.rs",
    "window_title.rs",
    "start_up.rs",
    "chord.rs",
    "press.rs",
    "controls/layout.rs",
    "page_events.rs",
    "shaders.rs",
];

/// Functions and macros whose texts are for programmers.
const CALLS_WITH_OTHER_TEXTS: &[&str] = &[
    "Screen::card",
    "Screen::page",
    "Screen::view",
    "Self::page",
    "Name::new",
    "Id::new",
    "Drawing::bundle",
    "debug_assert",
];

/// Texts that are the same in every language: the names of keys, and words in file formats.
const FIXED_TEXTS: &[&str] =
    &["Esc", "Enter", "Space", "Tab", "SavedData", "Sans", "Gothic", "QuotaExceededError"];

/// What one message refers to.
#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    /// The words in brackets that choose between its variants, but for numbers and plural forms.
    selectors: BTreeSet<String>,
    attributes: BTreeSet<String>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(inline) => self.add_reference(inline),
                Expression::Select { selector, variants } => {
                    self.add_reference(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = &variant.key
                            && !matches!(name.as_str(), "one" | "other")
                        {
                            self.selectors.insert(name.clone());
                        }
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add_reference(&mut self, expression: &InlineExpression<String>) {
        match expression {
            InlineExpression::VariableReference { id } => self.variables.insert(id.name.clone()),
            InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name.clone()),
            _ => false,
        };
    }
}

fn read_messages(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for path in files_in(&format!("assets/locales/{language}"), "ftl") {
        let text = fs::read_to_string(path).unwrap();
        for entry in fluent_syntax::parser::parse(text).unwrap().body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message::default();
            message.add_pattern(&entry.value.unwrap());
            message
                .attributes
                .extend(entry.attributes.into_iter().map(|attribute| attribute.id.name));
            assert!(messages.insert(entry.id.name, message).is_none(), "an id comes twice");
        }
    }
    messages
}

/// The files under `folder` that have `extension`.
fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths =
        WalkDir::new(in_project(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// The tag of each language but English.
fn translations() -> Vec<String> {
    let folders = fs::read_dir(in_project("assets/locales")).unwrap();
    let mut tags: Vec<String> =
        folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect();
    tags.retain(|tag| tag != "en");
    assert!(tags.contains(&"ko".to_owned()));
    tags
}

/// The variables of the message `id`, with those of the messages that it includes.
fn variables_of(id: &str, messages: &BTreeMap<String, Message>) -> BTreeSet<String> {
    let Some(message) = messages.get(id) else { panic!("there is no message {id:?}") };
    let included = message.messages.iter().flat_map(|other| variables_of(other, messages));
    included.chain(message.variables.iter().cloned()).collect()
}

/// One use of `tr!`.
struct MessageUse {
    id: String,
    variables: BTreeSet<String>,
}

/// The texts in the game's source.
#[derive(Default)]
struct SourceTexts {
    uses: Vec<MessageUse>,
    /// The string literals that are not the id of a message.
    literals: Vec<String>,
}

impl SourceTexts {
    fn read(is_wanted: impl Fn(&std::path::Path) -> bool) -> Self {
        let mut texts = Self::default();
        let files = WalkDir::new(in_project("src/game")).into_iter();
        for entry in files.filter_entry(|entry| entry.file_name() != "tests") {
            let path = entry.unwrap().into_path();
            if path.is_file() && is_wanted(&path) {
                texts.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            }
        }
        texts
    }

    fn add_use(&mut self, arguments: &Punctuated<Expr, Token![,]>) {
        let Expr::Lit(syn::ExprLit { lit: Lit::Str(id), .. }) = &arguments[0] else { return };
        let mut variables = BTreeSet::new();
        for argument in arguments {
            if let Expr::Assign(assignment) = argument
                && let Expr::Path(name) = &*assignment.left
            {
                variables.insert(path_text(&name.path));
                self.visit_expr(&assignment.right);
            }
        }
        self.uses.push(MessageUse { id: id.value(), variables });
    }
}

fn path_text(path: &syn::Path) -> String {
    let names: Vec<String> = path.segments.iter().map(|part| part.ident.to_string()).collect();
    names.join("::")
}

impl Visit<'_> for SourceTexts {
    fn visit_macro(&mut self, call: &syn::Macro) {
        let Ok(arguments) = call.parse_body_with(Punctuated::parse_terminated) else { return };
        let name = path_text(&call.path);
        if name == "tr" {
            self.add_use(&arguments);
        } else if !CALLS_WITH_OTHER_TEXTS.contains(&name.as_str()) {
            arguments.iter().for_each(|argument| self.visit_expr(argument));
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        let is_for_programmers = matches!(
            &*call.func,
            Expr::Path(function) if CALLS_WITH_OTHER_TEXTS.contains(&path_text(&function.path).as_str())
        );
        if !is_for_programmers {
            visit::visit_expr_call(self, call);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "expect" {
            self.visit_expr(&call.receiver);
        } else {
            visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.literals.push(literal.value());
    }

    /// Doc comments are attributes.
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    /// Inline modules are tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Whether `text` has a word with a capital, or two words in a row. An id has neither.
fn looks_like_english(text: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.trim_end_matches(['.', ',', ':', '!', '?', '…']);
        letters.len() > 1
            && letters.chars().skip(1).all(|letter| letter.is_ascii_lowercase())
            && letters.starts_with(|first: char| first.is_ascii_alphabetic())
    };
    let words: Vec<&str> = text.split(' ').filter(|word| is_word(word)).collect();
    words.len() > 1 || words.iter().any(|word| word.starts_with(char::is_uppercase))
}

#[test]
fn each_use_of_a_message_gives_exactly_its_variables() {
    let messages = read_messages("en");
    let uses = SourceTexts::read(|_| true).uses;
    assert!(uses.len() > 300);
    for MessageUse { id, variables } in uses {
        assert_eq!(variables, variables_of(&id, &messages), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let messages = read_messages("en");
    let mut used: BTreeSet<String> =
        SourceTexts::read(|_| true).uses.into_iter().map(|message| message.id).collect();
    used.extend(messages.values().flat_map(|message| message.messages.clone()));
    // Each language is asked for its own name.
    used.insert("language-name".into());
    let unused: Vec<&String> = messages.keys().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn each_translation_has_every_message_with_its_variables_and_variants() {
    let english = read_messages("en");
    for language in translations() {
        let translated = read_messages(&language);
        for (id, message) in &english {
            let mut missing = variables_of(id, &english);
            for variable in variables_of(id, &translated) {
                assert!(missing.remove(&variable), "{language}: {id} has no ${variable}");
            }
            // A language without plurals needs no count to choose one.
            assert!(
                missing.iter().all(|name| name == "count"),
                "{language}: {id} lacks {missing:?}"
            );
            assert!(translated[id].selectors.is_superset(&message.selectors), "{language}: {id}");
        }
        let included: BTreeSet<&String> =
            translated.values().flat_map(|message| &message.messages).collect();
        for id in translated.keys().filter(|id| !id.starts_with("built-in-")) {
            assert!(
                english.contains_key(id) || included.contains(id),
                "{language}: {id} is unused"
            );
        }

        let page_keys = |language: &str| {
            let text =
                fs::read_to_string(in_project(&format!("assets/locales/{language}/page.json")));
            let texts: BTreeMap<String, String> = serde_json::from_str(&text.unwrap()).unwrap();
            texts.into_keys().collect::<Vec<String>>()
        };
        assert_eq!(page_keys(&language), page_keys("en"));
    }
}

#[test]
fn each_translation_has_exactly_the_names_notes_and_clues_of_the_built_in_levels() {
    let id_for = |kind: &str, name: &str| {
        let words = name.split(|character: char| !character.is_ascii_alphanumeric());
        let words: Vec<&str> =
            words.filter(|word| word.parse::<u32>().is_err() && !word.is_empty()).collect();
        format!("built-in-{kind}-{}", words.join("-").to_lowercase())
    };
    let mut expected: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    expected.insert("built-in-ending".into(), BTreeSet::new());
    expected.insert(id_for("title", "The campaign"), BTreeSet::new());
    for path in files_in("levels", "ron").iter().filter(|path| !path.ends_with("pack.ron")) {
        let level = pivotbot::Level::parse(&fs::read_to_string(path).unwrap()).unwrap();
        let attributes = [level.note().map(|_| "note".into()), level.clue().map(|_| "clue".into())];
        let id = id_for("level", level.name().unwrap());
        assert!(expected.insert(id, attributes.into_iter().flatten().collect()).is_none());
        for folder in path.parent().unwrap().strip_prefix(in_project("levels")).unwrap() {
            expected.insert(id_for("title", folder.to_str().unwrap()), BTreeSet::new());
        }
    }
    for language in translations() {
        let built_in =
            read_messages(&language).into_iter().filter(|(id, _)| id.starts_with("built-in-"));
        let actual: BTreeMap<_, _> =
            built_in.map(|(id, message)| (id, message.attributes)).collect();
        assert_eq!(actual, expected, "{language}");
    }
}

#[test]
fn no_text_for_the_player_is_written_in_the_source() {
    assert!(looks_like_english("Undo") && looks_like_english("{count} moves to go"));

    let is_for_screens =
        |path: &std::path::Path| !FILES_WITH_OTHER_TEXTS.iter().any(|file| path.ends_with(file));
    let mut literals = SourceTexts::read(is_for_screens).literals;
    literals.retain(|text| looks_like_english(text) && !FIXED_TEXTS.contains(&text.as_str()));
    assert!(literals.is_empty(), "{literals:#?}");
}

#[test]
fn what_looks_like_water_is_never_called_a_pit() {
    let folders = ["assets/locales/en", "levels"].map(in_project);
    let files = folders.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
    for path in files.filter(|path| path.is_file()) {
        // A key in brackets selects a text, and is not shown.
        let text = fs::read_to_string(&path).unwrap().to_lowercase().replace("[pits]", "");
        let mut words = text.split(|character: char| !character.is_alphabetic());
        assert!(!words.any(|word| word == "pit" || word == "pits"), "{}", path.display());
    }
}
