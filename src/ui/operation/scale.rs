//! An operation as the map view sees it: its counters, as they are or as they are believed to be.

use std::fmt::Display;
use std::sync::Arc;

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::ground::{self, Sheet};
use crate::hex::{BitSet, Coord, Member};
use crate::operation::{
    Arm, Brigade, BrigadeId, CommandId, Day, Fatigue, Hex, Hexes, News, Operation, State, Supply, View,
};
use crate::side::Side;
use crate::text::Language;
use crate::ui::map::{
    self, Action, AnimationStep, MapView, Marker, Options, Scale, SymbolPainter, paint_body, rounding,
};
use crate::ui::shell::Shell;
use crate::ui::theme;

pub type Board = MapView<Operation>;
pub type Canvas = map::Canvas<Operation>;
pub type Hit = map::Hit<Hex, Piece>;
pub type Pieces = BitSet<Piece, { 2 * (BrigadeId::MOST + Hex::COUNT) / 64 }>;
type Counter = map::CounterOf<Operation>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Brigade(Side, BrigadeId),
    /// Troops of this side, as the other has heard of them.
    Sighting(Side, Hex),
}

impl Member for Piece {
    fn index(self) -> usize {
        match self {
            Self::Brigade(side, id) => 2 * id.index() + side as usize,
            Self::Sighting(side, hex) => 2 * (BrigadeId::MOST + hex.index()) + side as usize,
        }
    }

    fn from_index(index: usize) -> Self {
        match (Side::BOTH[index % 2], index / 2) {
            (side, id @ ..BrigadeId::MOST) => Self::Brigade(side, BrigadeId(id as u8)),
            (side, hex) => Self::Sighting(side, Hex::from_index(hex - BrigadeId::MOST)),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Face {
    men: u32,
    /// Of the report, in days.
    age: Day,
    arm: Arm,
    formation: u8,
    is_weary: bool,
    trouble: Option<Marker>,
}

/// What a map shows at one moment.
#[derive(Clone)]
pub struct Position {
    pub nationalist: Hexes,
    pub bridges_down: Hexes,
    counters: Vec<Counter>,
}

/// What has changed between one morning's map and the next.
#[derive(Clone, Copy)]
pub enum Change {
    Moved(Piece, Hex),
    Fought(Hex),
}

fn counter(side: Side, id: BrigadeId, brigade: &Brigade, age: Day) -> Counter {
    let trouble = match brigade.supply {
        _ if brigade.cut_off => Some(Marker::Isolated),
        Supply::Out => Some(Marker::Unsupplied),
        Supply::Half => Some(Marker::Limited),
        Supply::Full => None,
    };
    let status = Face {
        men: brigade.men,
        age,
        arm: brigade.arm,
        formation: brigade.formation,
        is_weary: brigade.fatigue != Fatigue::Fresh,
        trouble,
    };
    Counter { unit: Piece::Brigade(side, id), hex: brigade.hex, status }
}

impl Position {
    /// The first morning's ground, with no troops.
    pub fn bare(rules: &Arc<Operation>) -> Self {
        Self { counters: Vec::new(), ..Self::truth(&crate::game::Rules::opening(rules)) }
    }

    pub fn truth(state: &State) -> Self {
        let counters =
            |side| state.armies[side].present().map(move |(id, brigade)| counter(side, id, brigade, 0));
        Self {
            nationalist: state.nationalist,
            bridges_down: state.down(),
            counters: Side::BOTH.into_iter().flat_map(counters).collect(),
        }
    }

    /// Brigades in the day's clashes are shown where they are.
    pub fn believed(rules: &Operation, view: &View) -> Self {
        let (hq, side) = (&view.hq, view.side);
        let engaged = |id| view.contacts.iter().flat_map(|contact| &contact.brigades).find(|it| it.0 == id);
        let own = view.present().map(|(id, reported)| match engaged(id) {
            Some((_, brigade)) => counter(side, id, brigade, 0),
            None => counter(side, id, reported, view.day.saturating_sub(hq.returns[id.index()].day)),
        });
        let sighting = |hex, men, age| Counter {
            unit: Piece::Sighting(!side, hex),
            hex,
            status: Face { men, age, ..Face::default() },
        };
        let mut seen: std::collections::BTreeMap<_, _> = hq
            .sightings
            .iter()
            .map(|(&hex, it)| (hex, sighting(hex, it.men, view.day.saturating_sub(it.day))))
            .collect();
        for contact in &view.contacts {
            let hexes = if contact.attacker == side { Hexes::of(contact.hex) } else { contact.from };
            seen.retain(|&hex, _| contact.brigades.iter().all(|(_, brigade)| brigade.hex != hex));
            seen.extend(
                hexes.iter().map(|hex| (hex, sighting(hex, contact.enemy_men / hexes.len() as u32, 0))),
            );
        }
        let nationalist = if side == Side::Nationalist { hq.held } else { rules.map.land - hq.held };
        Self { nationalist, bridges_down: hq.bridges_down, counters: seen.into_values().chain(own).collect() }
    }

    /// The marches that lead from another position to this, and the fights that have been reported.
    pub fn changes(&self, before: &Self, view: &View) -> Vec<Change> {
        let has_moved =
            |now: &&Counter| before.counters.iter().any(|then| then.unit == now.unit && then.hex != now.hex);
        let fights = view.hq.news.iter().filter_map(|&(day, news)| match news {
            News::Clash { hex, .. } if day + 1 == view.day && view.contacts.is_empty() => {
                Some(Change::Fought(hex))
            }
            _ => None,
        });
        self.counters
            .iter()
            .filter(has_moved)
            .map(|it| Change::Moved(it.unit, it.hex))
            .chain(fights)
            .collect()
    }
}

/// The colour that ties a formation's counters to its line in the panel.
pub fn formation_colour(index: u8) -> Color32 {
    const MORE: [(u8, u8, u8); 4] = [(255, 170, 190), (120, 220, 190), (214, 226, 110), (206, 160, 130)];
    let colours = theme::COMMANDS.iter().chain(&MORE);
    colours
        .cycle()
        .nth(index.into())
        .map_or(theme::CARD, |&(red, green, blue)| Color32::from_rgb(red, green, blue))
}

impl Board {
    pub fn new(rules: &Arc<Operation>, position: Position) -> Self {
        let mut board =
            Self::with_ground(Arc::clone(rules), Sheet::new(rules), ground::bounds(rules.map.all), position);
        board.camera.frame(ground::sector(&rules.map));
        board
    }

    /// A map that shows only the operation's own sector when it is still.
    pub fn cropped(rules: &Arc<Operation>, position: Position) -> Self {
        Self::with_ground(Arc::clone(rules), Sheet::new(rules), ground::sector(&rules.map), position)
    }

    /// Fills what is left of `ui` with the map.
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, options: Options<Pieces>) -> Canvas {
        let mut canvas = self.draw(ui, shell, options);
        self.ground.paint(&mut canvas, self.position());
        if options.still {
            ui.painter().rect_stroke(canvas.lens.rect, 0, Stroke::new(1.0, theme::INK), StrokeKind::Inside);
        }
        canvas
    }
}

/// Thousands of men, as a counter has room for them.
fn thousands(men: u32, language: Language) -> String {
    let hundreds = (men + 50).max(100) / 100;
    if hundreds >= 100 {
        (hundreds / 10).to_string()
    } else {
        language.decimal(&format!("{}.{}", hundreds / 10, hundreds % 10))
    }
}

impl Scale for Operation {
    type Hex = Hex;
    type Hexes = Hexes;
    type Unit = Piece;
    type Units = Pieces;
    type Status = Face;
    type Die = ();
    type Event = Change;
    type Position = Position;
    type Ground = Sheet;

    const COUNTER_SIZE: f32 = 0.72;
    const BARE_POINT: f32 = 0.5;
    const TAG_SIZE: f32 = 0.28;

    fn hexes(&self) -> Hexes {
        self.map.land
    }

    fn coord(&self, hex: Hex) -> Coord {
        hex.coord()
    }

    fn hex_at(&self, coord: Coord) -> Option<Hex> {
        Hex::at(coord).filter(|&hex| self.map.land.contains(hex))
    }

    fn hex_name(&self, hex: Hex) -> impl Display {
        hex
    }

    fn counter_name(&self, piece: Piece) -> impl Display {
        match piece {
            Piece::Brigade(side, id) => format!("unit.{}", self.id(side, CommandId::Detachment(id))),
            Piece::Sighting(_, hex) => format!("sighting.{hex}"),
        }
    }

    fn side(&self, piece: Piece) -> Side {
        let (Piece::Brigade(side, _) | Piece::Sighting(side, _)) = piece;
        side
    }

    fn stack(&self, mut counters: Vec<Counter>) -> Vec<(Counter, Rect)> {
        counters.sort_by_key(|it| (it.hex, matches!(it.unit, Piece::Brigade(..)), it.unit.index()));
        let fan = |stack: &[Counter]| {
            let spread = (0.1 * (stack.len() - 1) as f32).min(0.24);
            let offset = |at: usize| spread * (at as f32 / (stack.len() - 1).max(1) as f32 - 0.5);
            let place = |at| {
                Rect::from_center_size(
                    egui::pos2(offset(at), offset(at) - 0.02),
                    Vec2::splat(Self::COUNTER_SIZE),
                )
            };
            stack.iter().enumerate().map(|(at, &counter)| (counter, place(at))).collect::<Vec<_>>()
        };
        counters.chunk_by(|one, next| one.hex == next.hex).flat_map(fan).collect()
    }

    fn paint_counter(&self, painter: &Painter, rect: Rect, counter: &Counter, language: Language) {
        let (face, size, side) = (counter.status, rect.width(), self.side(counter.unit));
        let part = |from: Vec2, to: Vec2| Rect::from_two_pos(rect.lerp_inside(from), rect.lerp_inside(to));
        let write = |painter: &Painter, y: f32, text: &str, height: f32, ink| {
            let font = theme::bold(theme::zoomed_size((size * height).max(9.0)));
            painter.with_clip_rect(rect.expand(2.0)).text(
                rect.lerp_inside(vec2(0.5, y)),
                Align2::CENTER_CENTER,
                text,
                font,
                ink,
            );
        };
        let mut painter = painter.clone();
        match counter.unit {
            Piece::Sighting(..) => {
                // A sighting is hollow, and fades as it ages.
                painter.multiply_opacity((1.15 - 0.13 * f32::from(face.age)).clamp(0.35, 1.0));
                painter.rect(
                    rect,
                    rounding(rect, side),
                    theme::CARD,
                    Stroke::new((size * 0.09).max(1.5), theme::side(side)),
                    StrokeKind::Inside,
                );
                write(
                    &painter,
                    0.52,
                    &if size < 20.0 { "?".to_owned() } else { format!("{}?", thousands(face.men, language)) },
                    0.42,
                    theme::side(side),
                );
            }
            Piece::Brigade(_, id) => {
                paint_body(&painter, rect, side, face.is_weary);
                let band = egui::CornerRadius { sw: 0, se: 0, ..rounding(rect, side) };
                painter.rect_filled(
                    part(Vec2::ZERO, vec2(1.0, 0.42)),
                    band,
                    formation_colour(face.formation),
                );
                if size >= 20.0 {
                    write(&painter, 0.23, self.id(side, CommandId::Detachment(id)), 0.36, theme::INK);
                    write(&painter, 0.72, &thousands(face.men, language), 0.44, theme::PRINT);
                }
                let symbols = SymbolPainter::new(
                    &painter,
                    part(vec2(0.04, 0.5), vec2(0.96, 0.96)),
                    (size / 22.0).max(1.0),
                    theme::GOLD,
                );
                match face.arm {
                    Arm::Foot => {}
                    Arm::Horse => symbols.fill(&[(0.5, 1.0), (1.0, -0.2), (1.0, 1.0)]),
                    Arm::Lorried => [-0.8, 0.8].into_iter().for_each(|x| symbols.dot((x, 0.7), 0.35)),
                }
                face.trouble
                    .into_iter()
                    .for_each(|marker| marker.paint(&painter, rect.left_bottom(), (size * 0.17).max(3.5)));
            }
        }
        // What was seen yesterday is the freshest that a morning can have.
        if face.age > Day::from(matches!(counter.unit, Piece::Sighting(..))) && size >= 20.0 {
            painter.circle(rect.right_top(), size * 0.21, theme::INK, Stroke::new(1.0, theme::CARD));
            painter.text(
                rect.right_top(),
                Align2::CENTER_CENTER,
                face.age,
                theme::bold(theme::zoomed_size((size * 0.32).max(9.0))),
                theme::CARD,
            );
        }
    }

    fn paint_die(_: &Painter, _: Rect, (): (), _: usize) {}

    fn take_counters(position: &mut Position) -> Vec<Counter> {
        std::mem::take(&mut position.counters)
    }

    fn steps(
        &self,
        change: &Change,
        _: &mut Position,
        _: &[Counter],
        _: Language,
    ) -> Vec<AnimationStep<Self>> {
        match *change {
            Change::Moved(unit, to) => vec![Action::Move { unit, path: vec![to] }.lasting(0.6)],
            Change::Fought(to) => vec![
                Action::Fire { from: Vec::new(), to, indirect: true }.lasting(0.6),
                Action::Flash(to, theme::DANGER).lasting(0.6),
            ],
        }
    }

    /// Both sides move at once.
    fn together(_: &Change, _: &Change) -> bool {
        true
    }
}
