//! Ways of packing code that clippy has no lint for.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Member, Pat, Type};

use super::Finding;

pub fn find(file: &syn::File) -> Vec<Finding> {
    let mut finder = Finder::default();
    finder.visit_file(file);
    finder.findings
}

#[derive(Default)]
struct Finder {
    findings: Vec<Finding>,
}

impl Finder {
    fn report(&mut self, code: &impl Spanned, advice: &str) {
        self.findings.push(Finding { line: code.span().start().line, advice: advice.into() });
    }
}

fn without_type(pattern: &Pat) -> &Pat {
    if let Pat::Type(typed) = pattern { &typed.pat } else { pattern }
}

fn is_numbered(member: &Member) -> bool {
    matches!(member, Member::Unnamed(_))
}

impl Visit<'_> for Finder {
    fn visit_local(&mut self, local: &syn::Local) {
        let pattern = without_type(&local.pat);
        if let Some(init) = &local.init {
            if matches!((pattern, &*init.expr), (Pat::Tuple(_), Expr::Tuple(_))) {
                self.report(local, "one binding a statement");
            }
            if matches!(pattern, Pat::Wild(_)) {
                self.report(local, "handle the value, or pass it on");
            }
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_assign(&mut self, assignment: &syn::ExprAssign) {
        match (&*assignment.left, &*assignment.right) {
            (Expr::Tuple(_), Expr::Tuple(_)) => self.report(assignment, "one assignment a statement"),
            (Expr::Infer(_), _) => self.report(assignment, "handle the value, or pass it on"),
            _ => {}
        }
        visit::visit_expr_assign(self, assignment);
    }

    fn visit_expr_field(&mut self, field: &syn::ExprField) {
        if let Expr::Field(outer) = &*field.base
            && is_numbered(&outer.member)
            && is_numbered(&field.member)
        {
            self.report(field, "name these fields");
        }
        visit::visit_expr_field(self, field);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "filter"
            && let Some(Expr::Closure(test)) = call.args.first()
            && matches!(test.inputs.first(), Some(Pat::Wild(_)))
        {
            self.report(&call.method, "`if`, not a filter that ignores its item");
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_fn_arg(&mut self, parameter: &syn::FnArg) {
        if let syn::FnArg::Typed(typed) = parameter
            && matches!((&*typed.pat, &*typed.ty), (Pat::Tuple(_), Type::Tuple(_)))
        {
            self.report(typed, "one name a parameter: a struct or a `SystemParam` groups them");
        }
        visit::visit_fn_arg(self, parameter);
    }
}
