//! The rulebook, set from the manual's own pages.

use std::sync::LazyLock;

use bevy::prelude::*;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::game::navigation::Sheet;
use crate::game::ui::*;

const PAGES: [&str; 3] = [
    include_str!("../../../docs/rules.md"),
    include_str!("../../../docs/career.md"),
    include_str!("../../../docs/campaign.md"),
];

enum Block {
    Heading(String),
    Paragraph(String),
    /// With its bullet or number.
    Item(String, String),
    Table(Vec<Vec<String>>),
}

/// Each chapter's name and contents. What a page says before its first chapter is for readers of the manual.
static CHAPTERS: LazyLock<Vec<(String, Vec<Block>)>> = LazyLock::new(|| PAGES.into_iter().flat_map(chapters).collect());

fn chapters(page: &str) -> Vec<(String, Vec<Block>)> {
    let mut chapters = Vec::<(_, Vec<_>)>::new();
    let mut words = String::new();
    let mut number = None;
    let mut table: Vec<Vec<String>> = Vec::new();
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        let mut block = None;
        match event {
            Event::Text(more) => words += &more,
            Event::Code(name) => words += &name.replace('_', " "),
            Event::SoftBreak => words += " ",
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::TableHead | Tag::TableRow) => table.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                table.last_mut().into_iter().for_each(|cells| cells.push(std::mem::take(&mut words)))
            }
            Event::End(TagEnd::Table) => block = Some(Block::Table(std::mem::take(&mut table))),
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => chapters.push((std::mem::take(&mut words), Vec::new())),
            Event::End(TagEnd::Heading(_)) => block = Some(Block::Heading(std::mem::take(&mut words))),
            Event::End(TagEnd::Paragraph) => block = Some(Block::Paragraph(std::mem::take(&mut words))),
            Event::End(TagEnd::Item) => {
                block = Some(Block::Item(
                    number.map_or("•".into(), |number| format!("{number}.")),
                    std::mem::take(&mut words),
                ));
                number = number.map(|number| number + 1);
            }
            _ => {}
        }
        chapters.last_mut().into_iter().for_each(|(_, blocks)| blocks.extend(block.take()));
    }
    chapters
}

fn set(block: &Block) -> El {
    let line = |words: &String| text(words, 14.5);
    match block {
        Block::Heading(words) => column().pad(0.0, 4.0).with(text(words, 17.0).bold().colour(CYAN)),
        Block::Paragraph(words) => column().with(line(words)),
        Block::Item(mark, words) => {
            row().stretched().with(line(mark).colour(CYAN).width(22.0)).with(column().grow().with(line(words)))
        }
        Block::Table(rows) => {
            // A column is as wide as its longest cell asks, within reason.
            let width = |index: usize| {
                rows.iter().filter_map(|cells| cells.get(index)).map(|cell| cell.len().clamp(10, 60)).max().unwrap_or(1)
                    as f32
            };
            let lines = rows.iter().enumerate().map(|(number, cells)| {
                let cell = |(index, words): (usize, &String)| {
                    column()
                        .grow()
                        .style(|node| node.flex_grow = width(index))
                        .with(text(words, 13.5).when(number == 0, El::bold))
                };
                row()
                    .stretched()
                    .gap(12.0)
                    .pad(10.0, 4.0)
                    .edge(LINE, UiRect::bottom(px(1)))
                    .when(number == 0, |head| head.fill(CARD))
                    .with_all(cells.iter().enumerate().map(cell))
            });
            column().with_all(lines)
        }
    }
    .rigid()
}

pub(super) fn layout(open: usize) -> El {
    let entry = |(index, (name, _)): (usize, &(String, _))| {
        chip(name, Sheet::Rulebook(index)).spread().height(24.0).when(index == open, chosen)
    };
    let contents = column().width(190.0).gap(2.0).scrolling().with_all(CHAPTERS.iter().enumerate().map(entry));
    // Each chapter has a list of its own, so that it opens at its top.
    let pages = CHAPTERS.iter().enumerate().map(|(index, (name, blocks))| match index == open {
        true => column().grow().gap(9.0).scrolling().with(title(name, 19.0).rigid()).with_all(blocks.iter().map(set)),
        false => row().style(|node| node.display = Display::None),
    });
    row().stretched().gap(24.0).with(contents).with_all(pages)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::battle::{FireMode, cost};
    use crate::content::{Quality, title as capitalised};

    /// The cells after the first, of the row that begins so.
    fn row_of(start: &str) -> Vec<String> {
        let tables = CHAPTERS
            .iter()
            .flat_map(|(_, blocks)| blocks)
            .filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None });
        tables.flatten().find(|cells| cells[0].starts_with(start)).unwrap_or_else(|| panic!("no row begins {start}"))
            [1..]
            .to_vec()
    }

    #[test]
    fn the_rulebooks_tables_are_the_rules_own_numbers() {
        for &quality in Quality::VARIANTS {
            let bonus = format!("{:+}", quality.bonus()).replace("+0", "0").replace('-', "−");
            assert_eq!(
                row_of(&capitalised(quality.into())),
                [quality.action_points().to_string(), bonus, format!("D{}", quality.scatter().sides)]
            );
        }
        for (action, ap) in [
            ("Keep down", cost::STANCE),
            ("Open or close", cost::DOOR),
            ("Tech test", cost::TECH_TEST),
            ("Try to break", cost::BREAK_DOOR),
            ("Single shot", cost::shot(FireMode::Single)),
            ("Aimed shot", cost::shot(FireMode::Aimed)),
            ("Throw", cost::BLAST),
            ("Put on", cost::WEAR_SUIT),
            ("Pick up", cost::HANDLE),
        ] {
            assert_eq!(row_of(action), [ap.to_string()], "{action}");
        }
    }
}
