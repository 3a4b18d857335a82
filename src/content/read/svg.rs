//! A designer's SVG. Only what would be drawn is judged, and that must take a bounded time and reach no other file.

use std::collections::HashMap;

use quick_xml::events::Event;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Path, Resolvers, Tree};

use crate::content::Inter;
use crate::content::picture::PICTURE_SIDE;

/// In mebibytes.
const LARGEST: usize = 1;
const DEEPEST: usize = 64;
/// In widths of the picture.
const FURTHEST: f32 = 50.0;
const MOST_SHAPES: usize = 10_000;
/// A dashed line may be cut into very many pieces.
const SHAPES_A_DASHED_LINE: usize = 200;
/// Once every reference has been followed.
const MOST_ELEMENTS: usize = 100_000;
const MOST_OUTLINE_BYTES: usize = 4 << 20;
const MOST_LETTERS: usize = 1000;
/// Of all the outlines' edges, the pairs that may have to be put in order.
const MOST_CROSSINGS: usize = 150_000_000;
/// A stroke has so many edges for each of its line's.
const EDGES_A_STROKE: usize = 4;
const AS_PNG: &str = "export it as a PNG";

pub(super) fn read(bytes: &[u8]) -> Result<Tree, String> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains("<svg") {
        return Err("is neither an SVG nor a PNG".into());
    }
    if bytes.len() > LARGEST << 20 {
        return Err(format!("is over the limit of {LARGEST} MiB for an SVG"));
    }
    check_nesting(&text)?;
    let parsing = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, parsing).map_err(damaged)?;
    Survey::check(&document)?;
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let resolvers = Resolvers { image_href, font: &Inter };
    let tree = Tree::from_xmltree(&document, &Options::default(), &resolvers).map_err(damaged)?;
    if !tree.filters().is_empty() {
        return Err(format!("uses a filter, such as a blur: {AS_PNG}"));
    }
    Ok(tree)
}

pub(super) fn draw(tree: &Tree, placed: Transform, canvas: &mut Pixmap) -> Result<(), String> {
    let drawn = tree.root().abs_stroke_bounding_box();
    let mut edges = drawn.iter().flat_map(|drawn| [drawn.left(), drawn.top(), drawn.right(), drawn.bottom()]);
    let side = tree.size().width().max(tree.size().height());
    // The rasteriser's arithmetic overflows out there.
    if edges.any(|edge| edge.abs() > FURTHEST * side) {
        return Err("has a shape that lies far outside the picture".into());
    }
    Cost::default().add(tree.root(), placed)?;
    let render = std::panic::AssertUnwindSafe(|| resvg::render(tree, placed, &mut canvas.as_mut()));
    std::panic::catch_unwind(render).map_err(|_| format!("cannot be drawn: {AS_PNG}"))
}

fn damaged(error: impl ToString) -> String {
    format!("is a damaged SVG: {}", error.to_string())
}

fn too_many_shapes() -> String {
    format!("is over the limit of 10,000 shapes: {AS_PNG}")
}

fn too_intricate() -> String {
    format!("has outlines too intricate to draw quickly: {AS_PNG}")
}

/// Refuses what the parser itself could be made to unfold without end.
fn check_nesting(text: &str) -> Result<(), String> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(_) if depth == DEEPEST => return Err(format!("nests more than {DEEPEST} deep: {AS_PNG}")),
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::DocType(rules) if rules.contains(&b'[') => {
                return Err("declares entities: save it as plain SVG".into());
            }
            _ => {}
        }
    }
}

/// A walk over all that is shown or referred to, as often as it is.
struct Survey<'a> {
    by_id: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    elements: usize,
    outline_bytes: usize,
    letters: usize,
}

impl<'a> Survey<'a> {
    fn check(document: &'a Document<'a>) -> Result<(), String> {
        let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        let mut survey = Self { by_id, elements: 0, outline_bytes: 0, letters: 0 };
        for sheet in document.descendants().filter(|node| node.tag_name().name() == "style") {
            survey.follow_urls(sheet.text().unwrap_or_default(), 0)?;
        }
        survey.visit(document.root_element(), 0)
    }

    fn follow_urls(&mut self, text: &str, depth: usize) -> Result<(), String> {
        for rest in text.split("url(").skip(1) {
            let target = rest.split(')').next().unwrap_or_default();
            self.follow(target.trim_matches([' ', '"', '\'']), depth)?;
        }
        Ok(())
    }

    fn follow(&mut self, link: &str, depth: usize) -> Result<(), String> {
        if let Some(&target) = link.strip_prefix('#').and_then(|id| self.by_id.get(id)) {
            self.visit(target, depth + 1)?;
        }
        Ok(())
    }

    fn visit(&mut self, node: roxmltree::Node<'a, 'a>, depth: usize) -> Result<(), String> {
        if is_hidden(node) {
            return Ok(());
        }
        self.count(node, depth)?;
        let name = node.tag_name().name();
        for attribute in node.attributes() {
            match (attribute.name(), attribute.value()) {
                ("href", _) if name == "a" => {}
                ("href", link) if link.starts_with('#') || link.starts_with("data:") => self.follow(link, depth)?,
                ("href", _) => return Err(format!("refers to a file outside itself: {AS_PNG}")),
                (_, value) => self.follow_urls(value, depth)?,
            }
        }
        if ["image", "marker", "mask", "pattern"].contains(&name) {
            return Err(format!("uses `<{name}>`: {AS_PNG}"));
        }
        // These draw nothing where they stand.
        let only_defined = ["defs", "symbol", "marker", "mask", "pattern", "filter", "clipPath", "metadata"];
        for child in node.children() {
            if child.is_element() && !only_defined.contains(&child.tag_name().name()) {
                self.visit(child, depth + 1)?;
            }
        }
        Ok(())
    }

    fn count(&mut self, node: roxmltree::Node, depth: usize) -> Result<(), String> {
        self.elements += 1;
        self.outline_bytes += node.attribute("d").or(node.attribute("points")).map_or(0, str::len);
        if node.tag_name().name() == "text" {
            let words = node.descendants().filter(roxmltree::Node::is_text).filter_map(|words| words.text());
            self.letters += words.map(|words| words.trim().chars().count()).sum::<usize>();
        }
        if depth > 2 * DEEPEST {
            Err(format!("has references that go too deep, or round in a circle: {AS_PNG}"))
        } else if self.elements > MOST_ELEMENTS {
            Err(too_many_shapes())
        } else if self.outline_bytes > MOST_OUTLINE_BYTES {
            Err(too_intricate())
        } else if self.letters > MOST_LETTERS {
            Err(format!("is over the limit of 1,000 letters: {AS_PNG}"))
        } else {
            Ok(())
        }
    }
}

/// As a drawing program hides a layer.
fn is_hidden(node: roxmltree::Node) -> bool {
    let styled = |key: &str| {
        let mut rules = node.attribute("style")?.split(';').filter_map(|rule| rule.split_once(':'));
        rules.rfind(|(name, _)| name.trim() == key).map(|(_, value)| value)
    };
    let is = |key, value| styled(key).or(node.attribute(key)).is_some_and(|given| given.trim() == value);
    // Anything else that is merely invisible is still worked out.
    is("display", "none") || (node.tag_name().name() == "image" && (is("visibility", "hidden") || is("opacity", "0")))
}

/// What it takes to draw a tree.
#[derive(Default)]
struct Cost {
    shapes: usize,
    crossings: usize,
}

impl Cost {
    fn add(&mut self, group: &Group, placed: Transform) -> Result<(), String> {
        for node in group.children() {
            self.shapes += 1;
            match node {
                Node::Group(inner) => self.add(inner, placed)?,
                Node::Path(path) => self.add_path(path, placed.pre_concat(path.abs_transform())),
                _ => {}
            }
            let mut within = Ok(());
            node.subroots(|inner| {
                if within.is_ok() {
                    within = self.add(inner, placed);
                }
            });
            within?;
            if self.shapes > MOST_SHAPES {
                return Err(too_many_shapes());
            }
            if self.crossings > MOST_CROSSINGS {
                return Err(too_intricate());
            }
        }
        Ok(())
    }

    /// Each edge is sorted among all that share a row of pixels with it.
    fn add_path(&mut self, path: &Path, placed: Transform) {
        let stroke = path.stroke();
        if stroke.is_some_and(|line| line.dasharray().is_some()) {
            self.shapes += SHAPES_A_DASHED_LINE;
        }
        let reach = stroke.map_or(0.0, |line| line.width().get() / 2.0 * placed.get_scale().1);
        let row = |y: f32| (y as usize).min(PICTURE_SIDE as usize - 1);
        let mut points = path.data().points().to_vec();
        placed.map_points(&mut points);
        let mut edges_in_row = [0_usize; PICTURE_SIDE as usize];
        for pair in points.windows(2) {
            let top = row(pair[0].y.min(pair[1].y) - reach);
            let bottom = row(pair[0].y.max(pair[1].y) + reach);
            for edges in edges_in_row.iter_mut().take(bottom + 1).skip(top) {
                *edges += 1;
            }
        }
        let copies = if stroke.is_some() { EDGES_A_STROKE } else { 1 };
        let most = edges_in_row.into_iter().max().unwrap_or(0);
        self.crossings = self.crossings.saturating_add((copies * points.len()).saturating_mul(copies * most));
    }
}
