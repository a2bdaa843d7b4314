//! Every text of the game is a Fluent message. These tests compare the source with the messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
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

fn read_messages() -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(in_project("assets/locales/en")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(text).unwrap().body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message::default();
            message.add_pattern(&entry.value.unwrap());
            assert!(messages.insert(entry.id.name, message).is_none(), "an id comes twice");
        }
    }
    messages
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
    let messages = read_messages();
    let uses = SourceTexts::read(|_| true).uses;
    assert!(uses.len() > 300);
    for MessageUse { id, variables } in uses {
        assert_eq!(variables, variables_of(&id, &messages), "{id}");
    }
}

#[test]
fn every_message_is_used() {
    let messages = read_messages();
    let mut used: BTreeSet<String> =
        SourceTexts::read(|_| true).uses.into_iter().map(|message| message.id).collect();
    used.extend(messages.values().flat_map(|message| message.messages.clone()));
    let unused: Vec<&String> = messages.keys().filter(|&id| !used.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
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
