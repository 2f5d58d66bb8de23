//! Rewrites the wasm so that it does the same and compresses better.
//!
//! Its imports get short names: wasm-bindgen ends each with a hash, in both the wasm and its glue,
//! and hashes do not compress. And its functions are put in the order of [`likeness`].

use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionSectionReader, Import, ImportSectionReader, Parser, Payload, TypeRef,
};

use crate::likeness;

type Outcome<T> = Result<T, reencode::Error<&'static str>>;

/// The wasm and its glue, renamed alike. It fails if either is not what wasm-bindgen writes today.
pub fn shrink(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String), Box<dyn Error>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let order = likeness::order(&bodies);
    let mut places = vec![0; order.len()];
    for (place, function) in (0..).zip(&order) {
        places[*function] = place;
    }
    let mut rewriter = Rewriter { glue: glue.to_owned(), imports: 0, order, places };
    let mut module = Module::new();
    let rewritten = rewriter.parse_core_module(&mut module, Parser::new(0), wasm);
    rewritten.map_err(|error| error.to_string())?;
    Ok((module.finish(), rewriter.glue))
}

struct Rewriter {
    glue: String,
    /// Imported functions are numbered before the module's own, and keep their numbers.
    imports: u32,
    /// The function that goes in each place, and the place that each function goes in.
    order: Vec<usize>,
    places: Vec<u32>,
}

impl Rewriter {
    /// Gives an import its number for a name, in the glue, and returns that name.
    fn rename(&mut self, import: &Import) -> Outcome<String> {
        let (definition, name) = (format!("{}: function", import.name), self.imports.to_string());
        if !matches!(import.ty, TypeRef::Func(_)) || self.glue.matches(&definition).count() != 1 {
            return Err(reencode::Error::UserError("an import is not one function of the glue"));
        }
        self.glue = self.glue.replace(&definition, &format!("{name}: function"));
        self.imports += 1;
        Ok(name)
    }
}

impl Reencode for Rewriter {
    type Error = &'static str;

    fn function_index(&mut self, index: u32) -> Outcome<u32> {
        let own = index.checked_sub(self.imports);
        Ok(own.map_or(index, |own| self.imports + self.places[own as usize]))
    }

    fn parse_import_section(
        &mut self,
        out: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Outcome<()> {
        for import in section.into_imports() {
            let import = import?;
            out.import(import.module, &self.rename(&import)?, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Outcome<()> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for function in &self.order {
            out.function(types[*function]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Outcome<()> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for function in self.order.clone() {
            self.parse_function_body(out, bodies[function].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    /// One import, and a function for each list of calls. `main` is exported.
    fn module(import: &str, calls: [&[u32]; 3], main: u32) -> Vec<u8> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        types.ty().function([], []);
        imports.import("glue", import, EntityType::Function(0));
        for callees in calls {
            let mut body = Function::new([]);
            for callee in callees {
                body.instructions().call(*callee);
            }
            body.instructions().end();
            functions.function(0);
            code.function(&body);
        }
        let (mut module, mut exports) = (Module::new(), ExportSection::new());
        exports.export("main", ExportKind::Func, main);
        module.section(&types).section(&imports).section(&functions).section(&exports);
        module.section(&code);
        module.finish()
    }

    #[test]
    fn calls_exports_and_the_glue_follow_the_moves_and_the_names() {
        let wasm = module("long", [&[0, 0, 0, 0, 2], &[3], &[0, 0, 0, 0]], 2);
        let (shrunk, glue) = shrink(&wasm, "{ long: function() {} }").unwrap();
        assert_eq!(shrunk, module("0", [&[0, 0, 0, 0, 3], &[0, 0, 0, 0], &[2]], 3));
        assert_eq!(glue, "{ 0: function() {} }");
    }

    #[test]
    fn an_import_that_the_glue_does_not_define_is_refused() {
        assert!(shrink(&module("long", [&[], &[], &[]], 1), "{ other: function() {} }").is_err());
    }
}
