//! The rulebook, set from the manual's own pages.

use std::mem::take;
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
    Item {
        /// Its bullet or number.
        mark: String,
        words: String,
    },
    Table(Vec<Vec<String>>),
}

struct Chapter {
    name: String,
    blocks: Vec<Block>,
}

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| PAGES.into_iter().flat_map(chapters).collect());

/// What a page says before its first chapter is for readers of the manual, and is left out.
fn chapters(page: &str) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    let mut words = String::new();
    let mut item_number = None;
    let mut table: Vec<Vec<String>> = Vec::new();
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        let mut block = None;
        match event {
            Event::Text(more) => words += &more,
            Event::Code(name) => words += &name.replace('_', " "),
            Event::SoftBreak => words += " ",
            Event::Start(Tag::List(first)) => item_number = first,
            Event::Start(Tag::TableHead | Tag::TableRow) => table.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                if let Some(cells) = table.last_mut() {
                    cells.push(take(&mut words));
                }
            }
            Event::End(TagEnd::Table) => block = Some(Block::Table(take(&mut table))),
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                chapters.push(Chapter { name: take(&mut words), blocks: Vec::new() });
            }
            Event::End(TagEnd::Heading(_)) => block = Some(Block::Heading(take(&mut words))),
            Event::End(TagEnd::Paragraph) => block = Some(Block::Paragraph(take(&mut words))),
            Event::End(TagEnd::Item) => {
                let mark = item_number.map_or("•".into(), |number| format!("{number}."));
                block = Some(Block::Item { mark, words: take(&mut words) });
                item_number = item_number.map(|number| number + 1);
            }
            _ => {}
        }
        if let Some(block) = block
            && let Some(chapter) = chapters.last_mut()
        {
            chapter.blocks.push(block);
        }
    }
    chapters
}

fn block_layout(block: &Block) -> El {
    let line = |words: &String| text(words, 14.5);
    let layout = match block {
        Block::Heading(words) => column().pad(0.0, 4.0).with(text(words, 17.0).bold().colour(CYAN)),
        Block::Paragraph(words) => column().with(line(words)),
        Block::Item { mark, words } => {
            row().stretched().with(line(mark).colour(CYAN).width(22.0)).with(column().grow().with(line(words)))
        }
        Block::Table(rows) => table_layout(rows),
    };
    layout.rigid()
}

fn table_layout(rows: &[Vec<String>]) -> El {
    let mut table = column();
    for (number, cells) in rows.iter().enumerate() {
        let is_head = number == 0;
        let mut line = row().stretched().gap(12.0).pad(10.0, 4.0).edge(LINE, UiRect::bottom(px(1)));
        for (index, words) in cells.iter().enumerate() {
            let cell = column().grow().style(|node| node.flex_grow = column_share(rows, index));
            line = line.with(cell.with(text(words, 13.5).when(is_head, El::bold)));
        }
        table = table.with(line.when(is_head, |head| head.fill(CARD)));
    }
    table
}

/// A column is as wide as its longest cell asks, within reason.
fn column_share(rows: &[Vec<String>], index: usize) -> f32 {
    let cells = rows.iter().filter_map(|cells| cells.get(index));
    cells.map(|cell| cell.len().clamp(10, 60)).max().unwrap_or(1) as f32
}

pub(super) fn layout(open: usize) -> El {
    let entries = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        chip(&chapter.name, Sheet::Rulebook(index)).spread().height(24.0).when(index == open, chosen)
    });
    let contents = column().width(190.0).gap(2.0).scrolling().with_all(entries);
    // Each chapter has a list of its own, so that it opens at its top.
    let pages = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        if index == open { chapter_layout(chapter) } else { row().style(|node| node.display = Display::None) }
    });
    row().stretched().gap(24.0).with(contents).with_all(pages)
}

fn chapter_layout(chapter: &Chapter) -> El {
    let name = title(&chapter.name, 19.0).rigid();
    column().grow().gap(9.0).scrolling().with(name).with_all(chapter.blocks.iter().map(block_layout))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::battle::{FireMode, cost};
    use crate::content::{Quality, title as capitalised};

    /// The cells after the first, of the row that begins so.
    fn row_of(start: &str) -> Vec<String> {
        for block in CHAPTERS.iter().flat_map(|chapter| &chapter.blocks) {
            if let Block::Table(rows) = block
                && let Some(cells) = rows.iter().find(|cells| cells[0].starts_with(start))
            {
                return cells[1..].to_vec();
            }
        }
        panic!("no row begins {start}")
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
            ("Single shot, throw", cost::BLAST),
            ("Aimed shot, or burst", cost::shot(FireMode::Burst)),
            ("Lift", cost::CARRY),
            ("Put on", cost::WEAR_SUIT),
            ("Pick up", cost::HANDLE),
        ] {
            assert_eq!(row_of(action), [ap.to_string()], "{action}");
        }
    }
}
