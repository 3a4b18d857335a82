//! A model as a folder, with a file for each role.

use std::io::Write;
use std::path::Path;

use strum::VariantArray;

use super::arena::Fault;
use crate::ai::Role;
use crate::ai::model::{self, Model};

pub const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ai");

pub fn read(folder: &Path) -> Result<Model, Fault> {
    let mut read = Model::default();
    for &role in Role::VARIANTS {
        let path = folder.join(model::file_name(role));
        let json = std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        read.0[role as usize] = model::read(&json)?.into();
    }
    Ok(read)
}

/// Each file is replaced in one step, so a run that is stopped leaves a model to go on from.
pub fn write(folder: &Path, written: &Model) -> Result<(), Fault> {
    std::fs::create_dir_all(folder)?;
    for &role in Role::VARIANTS {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{}", model::write(written.networks(role))?)?;
        file.persist(folder.join(model::file_name(role)))?;
    }
    Ok(())
}
