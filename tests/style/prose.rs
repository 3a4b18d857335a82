//! English in the window's code, which belongs in assets/words.

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Lit, LitStr};

use super::Finding;

/// An item whose comment says this holds text that no player reads, such as a template of a file.
const EXEMPTION: &str = "Not translated";

/// These speak to developers.
const DEVELOPERS_MACROS: [&str; 12] = [
    "assert",
    "assert_eq",
    "cfg",
    "debug_assert",
    "eprintln",
    "error",
    "info",
    "panic",
    "println",
    "unreachable",
    "warn",
    "include_str",
];

pub fn find(file: &syn::File) -> Vec<Finding> {
    let mut finder = Finder::default();
    finder.visit_file(file);
    finder.findings
}

#[derive(Default)]
struct Finder {
    findings: Vec<Finding>,
}

/// A capitalised word, or a word beside a space. Ids, keys and the paths of pictures are neither.
fn is_prose(literal: &str) -> bool {
    let outside_braces: Vec<_> = literal.split(['{', '}']).step_by(2).collect();
    let letters: Vec<_> = outside_braces.join("_").chars().collect();
    let is_capitalised = letters.windows(2).any(|pair| pair[0].is_uppercase() && pair[1].is_lowercase());
    let has_word = letters.windows(2).any(|pair| pair.iter().all(|letter| letter.is_alphabetic()));
    is_capitalised || (has_word && letters.contains(&' '))
}

fn is_exempt(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::Path(path) => path.is_ident("test"),
        syn::Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        syn::Meta::NameValue(comment) => match &comment.value {
            syn::Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => text.value().contains(EXEMPTION),
            _ => false,
        },
    })
}

impl Finder {
    fn search_tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.search_tokens(group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&Lit::new(literal)),
                TokenTree::Ident(_) | TokenTree::Punct(_) => {}
            }
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Const(item) => &item.attrs[..],
            Item::Fn(item) => &item.attrs,
            Item::Impl(item) => &item.attrs,
            Item::Mod(item) => &item.attrs,
            Item::Static(item) => &item.attrs,
            _ => &[],
        };
        if !is_exempt(attributes) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_exempt(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "expect" {
            self.visit_expr(&call.receiver);
        } else {
            visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if !DEVELOPERS_MACROS.iter().any(|name| call.path.is_ident(name)) {
            self.search_tokens(call.tokens.clone());
        }
    }

    fn visit_lit_str(&mut self, literal: &LitStr) {
        if is_prose(&literal.value()) {
            let advice = format!("{:?} belongs in assets/words", literal.value());
            self.findings.push(Finding { line: literal.span().start().line, advice });
        }
    }
}
