//! Packs, pictures and maps as people's tools really write them: the files of tests/cases/packs.

use crate::home::*;

fn home() -> Home {
    Home::holding("cases/packs")
}

#[test]
fn a_pack_holds_only_the_games_files_and_names_what_it_left_out() {
    let home = home();
    let run = home.run("pack documents --out d.derelict");
    assert_eq!(run.err, "left out, as nothing uses them: notes/diary.md, scans/scan.png, shopping.txt\n");
    let archive = zip::ZipArchive::new(std::fs::File::open(home.path("d.derelict")).unwrap()).unwrap();
    assert_eq!(archive.len(), 2);
}

#[test]
fn render_replaces_its_own_sheet_and_no_other_picture() {
    let home = home();
    let before = home.read("pictures/doctype.svg");
    home.run("render pictures/doctype.toml --out pictures/doctype.svg").assert_fails(1, "it is left as it is");
    assert_eq!(home.read("pictures/doctype.svg"), before);
    for out in ["sheet.svg", "sheet.svg", "sheet.png", "sheet.png"] {
        assert_eq!(home.run(&format!("render pictures/doctype.toml --out {out}")).code, 0);
    }
}

#[test]
fn names_match_in_any_letter_case_and_unicode_form_and_unused_files_stop_nothing() {
    let packs = "case-level case-picture case-manifest finder-accent finder-accent-picture infozip-accent nfd-flagged \
                 readme-beside with-psd colon-in-skipped unused-logo 5k-screenshot other-toml";
    for file in packs.split(' ').map(|pack| format!("{pack}.derelict")).chain(["github-subfolder.zip".into()]) {
        let home = home();
        let installed = home.run(&format!("install {file}"));
        assert!(installed.code == 0 && !installed.err.contains("warning"), "{file}: {installed:?}");
        let level = installed.out.lines().last().unwrap().trim();
        let checked = home.run(&format!("check {level}"));
        assert!(checked.code == 0 && checked.err.is_empty(), "{file}: {checked:?}");
        assert!(!file.contains("accent") || level.ends_with("/épave"), "{level}");
    }
    home().run("install cp866.derelict").assert_fails(1, "old encoding");
}

#[test]
fn a_pack_is_known_by_its_name_and_a_step_back_is_named() {
    let home = home();
    std::fs::rename(home.path("vault-job (1).derelict"), home.path("newer.derelict")).unwrap();
    let install = |file| home.run(&format!("install {file}.derelict")).out;
    install("vault-job");
    assert!(install("newer").contains("in place of 1.0\n  vault-job/job"));
    assert!(install("vault-job").contains("a step back from the newer 1.1"));
    assert_eq!(std::fs::read_dir(home.path("packs")).unwrap().count(), 1);
}

#[test]
fn check_takes_a_folder_a_pack_and_any_of_the_games_files() {
    let run = home().run("check job job/job.toml job/pack.toml job/vault.toml vault-job.derelict");
    assert!(run.code == 0 && run.err.is_empty() && run.out.matches(": ok: ").count() == 5, "{run:?}");
}

#[test]
fn a_tileset_that_no_square_uses_may_be_missing() {
    let home = home();
    home.write("imported.toml", home.run("import tiled/missing-decor-tileset.tmx").out);
    assert_eq!(home.run("check imported.toml").code, 0);
}
