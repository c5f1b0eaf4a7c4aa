//! The study's charts. They are pictures to hover over and click; none of them pans or zooms.

use egui::{Align2, Color32, CursorIcon, Rect, RichText, Sense, Stroke, TextStyle, Ui, Vec2, vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, GridMark, Line, LineStyle, Plot, PlotBounds, PlotPoint, PlotResponse, PlotUi,
    Points, Polygon, VLine,
};

use crate::campaign::{Calendar, Season, Turn};
use crate::study::Estimate;
use crate::text::{Language, tr};
use crate::ui::{kit, probe, theme};

/// The two cases of a study: a light one and a dark one, neither a side's colour.
pub const CASES: [Color32; 2] = [Color32::from_rgb(176, 156, 112), Color32::from_rgb(28, 110, 106)];

/// The bottom axis, whose labels are at least `step` apart.
pub struct Axis {
    pub span: [f64; 2],
    pub step: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// A label under each of a row of bins.
    pub fn of_bins(labels: impl IntoIterator<Item = String>) -> Self {
        let ticks: Vec<_> = (0..).map(f64::from).zip(labels).collect();
        Self { span: [-0.5, ticks.len() as f64 - 0.5], step: 1.0, ticks }
    }

    /// Seasons, the first at 0, and perhaps a last bin for never. Where there is no room, only the years' starts are named.
    pub fn of_seasons(calendar: Calendar, never: bool, width: f32, language: Language) -> Self {
        let turns = || calendar.turns().map(Some).chain(never.then_some(None));
        let mut axis = Self::of_bins(turns().map(|turn| language.tick(turn).join("\n")));
        if (width - 50.0) / (axis.ticks.len() as f32) < 42.0 {
            let year = |(bin, turn): (i32, Option<Turn>)| match turn {
                None => Some((f64::from(bin), tr!(language, "study-never"))),
                // The year begins a third of the way through its winter.
                Some(turn) => (turn.season() == Season::Winter)
                    .then(|| (f64::from(bin) - 0.5 + 1.0 / 3.0, (turn.year() + 1).to_string())),
            };
            (axis.step, axis.ticks) = (4.0, (0..).zip(turns()).filter_map(year).collect());
            axis.span[1] += f64::from(u8::from(never)) * 0.4;
        }
        axis
    }
}

/// Axes with a round figure above `highest` at the top, and whatever `draw` puts on them.
fn plot<'a>(
    ui: &mut Ui,
    name: &str,
    (axis, height): (&Axis, f32),
    (highest, unit): (f64, &dyn Fn(f64) -> String),
    draw: impl FnOnce(&mut PlotUi<'_>, f64) + 'a,
) -> PlotResponse<()> {
    let lines = f64::from((height / 55.0).clamp(2.0, 5.0).floor());
    let gaps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|gap| gap * 10_f64.powi(power)));
    let gap = gaps.chain([highest]).find(|gap| gap * lines >= highest).unwrap_or(1.0);
    let top = (highest / gap).ceil().max(1.0) * gap;
    // Room above the highest line for a label.
    let ceiling = top * (1.0 + 22.0 / f64::from(height - 50.0).max(40.0));
    let label = |mark: GridMark, _: &_| {
        axis.ticks
            .iter()
            .find(|(at, _)| *at == mark.value)
            .map(|(_, label)| label.clone())
            .unwrap_or_default()
    };
    let rows = axis.ticks.iter().map(|(_, label)| label.lines().count()).max().unwrap_or(1);
    let plot = Plot::new(name)
        .height(height)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .cursor_color(Color32::TRANSPARENT)
        .show_grid(false)
        .x_grid_spacer(|_| {
            axis.ticks.iter().map(|&(value, _)| GridMark { value, step_size: axis.step }).collect()
        })
        .y_grid_spacer(move |_| {
            (0..=(top / gap) as u32)
                .map(|line| GridMark { value: f64::from(line) * gap, step_size: top })
                .collect()
        })
        .custom_x_axes(vec![
            AxisHints::new_x().formatter(label).label_spacing(0.0..=1.0).min_thickness(rows as f32 * 15.0),
        ])
        .custom_y_axes(vec![
            AxisHints::new_y().formatter(|mark, _| unit(mark.value) + "  ").min_thickness(44.0),
        ]);
    let show = |ui: &mut Ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, theme::sans(theme::SMALL));
        plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([axis.span[0], 0.0], [axis.span[1], ceiling]));
            for line in 1..=(top / gap) as u32 {
                plot.line(stroke(axis.span.map(|x| [x, f64::from(line) * gap]), theme::SHADE, 1.0));
            }
            for &(at, _) in axis.ticks.iter().filter(|(at, _)| at.fract() != 0.0) {
                plot.line(stroke([[at, 0.0], [at, top]], theme::LINE, 1.0));
            }
            draw(plot, ceiling);
        })
    };
    ui.scope(show).inner
}

fn stroke(points: impl IntoIterator<Item = [f64; 2]>, colour: Color32, width: f32) -> Line<'static> {
    Line::new(points.into_iter().collect::<Vec<_>>()).color(colour).width(width).allow_hover(false)
}

fn area(corners: [[f64; 2]; 4], colour: Color32) -> Polygon<'static> {
    Polygon::new(corners.to_vec()).fill_color(colour).stroke(Stroke::new(0.0, colour)).allow_hover(false)
}

/// Where the pointer is along the bottom axis.
fn pointer(shown: &PlotResponse<()>) -> Option<f64> {
    let at = shown.response.hover_pos().or(shown.response.interact_pointer_pos())?;
    Some(shown.transform.value_from_position(at).x)
}

/// Swatches and their meanings, in a row. A broken one stands for a broken line.
pub fn legend(ui: &mut Ui, entries: impl IntoIterator<Item = (Color32, bool, String)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (colour, broken, text) in entries {
            let (rect, _) = ui.allocate_exact_size(vec2(20.0, 10.0), Sense::hover());
            let dashes = [rect.left_center() + vec2(4.0, 0.0), rect.right_center() - vec2(4.0, 0.0)];
            let dashes = dashes.map(|centre| Rect::from_center_size(centre, vec2(8.0, 3.5)));
            for part in if broken { &dashes[..] } else { std::slice::from_ref(&rect) } {
                ui.painter().rect_filled(*part, 1, colour);
            }
            ui.label(RichText::new(text).size(theme::SMALL));
            // Space past the edge would widen the column, and its chart with it.
            ui.add_space(ui.available_size_before_wrap().x.clamp(0.0, 8.0));
        }
    });
}

/// Shares of the wars, with their intervals.
pub struct Shares<'a> {
    pub name: &'a str,
    pub language: Language,
    pub axis: Axis,
    pub height: f32,
    /// Each bin's full name.
    pub bins: Vec<String>,
    /// Each case's name, and its share in each bin.
    pub cases: Vec<(String, Vec<Estimate<f64>>)>,
    /// The bin in which history falls.
    pub real: Option<usize>,
}

impl Shares<'_> {
    fn show(&self, ui: &mut Ui, draw: impl FnOnce(&mut PlotUi<'_>)) -> PlotResponse<()> {
        let highest =
            self.cases.iter().flat_map(|(_, shares)| shares).map(|share| share.high).fold(0.0, f64::max);
        let unit = |points: f64| self.language.percent(points / 100.0);
        let shown = plot(ui, self.name, (&self.axis, self.height), (highest * 100.0, &unit), |plot, top| {
            if let Some([left, right]) = self.real.map(|bin| [bin as f64 - 0.5, bin as f64 + 0.5]) {
                plot.polygon(area(
                    [[left, 0.0], [right, 0.0], [right, top], [left, top]],
                    theme::GOLD.gamma_multiply(0.3),
                ));
            }
            draw(plot);
        });
        if let Some(bin) = self.real {
            let (frame, at) = (shown.transform.frame(), shown.transform.position_from_point_x(bin as f64));
            let text = tr!(self.language, "history-in");
            ui.painter().text(
                egui::pos2(at, frame.top() + 3.0),
                Align2::CENTER_TOP,
                text,
                theme::italic(14.0),
                theme::INK,
            );
        }
        shown
    }

    fn bin_at(&self, x: f64) -> Option<usize> {
        (x > -0.5).then_some(x.round() as usize).filter(|&bin| bin < self.bins.len())
    }

    fn explain(&self, shown: &PlotResponse<()>, bin: usize, more: Option<String>) {
        kit::tip(&shown.response, |ui| {
            ui.label(RichText::new(&self.bins[bin]).font(theme::bold(theme::BODY)));
            for (case, shares) in &self.cases {
                ui.label(format!("{case}: {}", self.language.share(shares[bin])));
            }
            more.into_iter().for_each(|text| drop(kit::note(ui, text)));
        });
    }

    /// Draws a bar for each case in each bin, named `name.CASE.BIN`, and tells which was clicked.
    pub fn bars(&self, ui: &mut Ui) -> Option<(usize, usize)> {
        let width = 0.8 / self.cases.len() as f64;
        let x = |case: usize, bin: usize| bin as f64 - 0.4 + (case as f64 + 0.5) * width;
        let bars = || {
            let all = self.cases.iter().enumerate();
            let all = all.flat_map(|(case, (_, shares))| {
                shares.iter().enumerate().map(move |(bin, &share)| (case, bin, share))
            });
            all.filter(|(.., share)| share.value > 0.0)
        };
        let shown = self.show(ui, |plot| {
            let bar = |(case, bin, share): (usize, usize, Estimate<f64>)| {
                Bar::new(x(case, bin), share.value * 100.0)
                    .width(width)
                    .fill(CASES[case])
                    .stroke(Stroke::new(0.5, CASES[case]))
            };
            plot.bar_chart(BarChart::new(bars().map(bar).collect()).allow_hover(false));
            for (case, bin, share) in bars() {
                plot.line(stroke(
                    [share.low, share.high].map(|end| [x(case, bin), end * 100.0]),
                    theme::INK,
                    1.2,
                ));
            }
        });
        let on_screen = |x: f64, y: f64| shown.transform.position_from_point(&PlotPoint::new(x, y * 100.0));
        for (case, bin, share) in bars() {
            let foot = Rect::from_center_size(on_screen(x(case, bin), share.value / 2.0), Vec2::splat(2.0));
            probe::place(ui.ctx(), format_args!("{}.{case}.{bin}", self.name), foot);
            if shown.transform.dpos_dvalue_x() * width > 30.0 {
                let (at, text) = (on_screen(x(case, bin), share.high), self.language.percent(share.value));
                ui.painter().text(at, Align2::CENTER_BOTTOM, text, theme::bold(13.0), theme::INK);
            }
        }
        let at = pointer(&shown)?;
        let bin = self.bin_at(at)?;
        // The whole column answers, since a short bar is hard to hit.
        let away = |&(case, bin, _): &(usize, usize, _)| (x(case, bin) - at).abs();
        let nearest = bars().filter(|&(_, other, _)| other == bin).min_by(|a, b| away(a).total_cmp(&away(b)));
        self.explain(&shown, bin, nearest.map(|_| tr!(self.language, "wars-click-to-watch")));
        let (case, ..) = nearest?;
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        shown.response.clicked().then_some((case, bin))
    }

    /// Draws a line for each case, in a band for its interval.
    pub fn curves(&self, ui: &mut Ui) {
        let shown = self.show(ui, |plot| {
            for ((_, shares), (case, colour)) in self.cases.iter().zip(CASES.into_iter().enumerate()) {
                for (x, pair) in (0..).map(f64::from).zip(shares.windows(2)) {
                    let corners = [
                        [x, pair[0].low],
                        [x + 1.0, pair[1].low],
                        [x + 1.0, pair[1].high],
                        [x, pair[0].high],
                    ];
                    plot.polygon(area(corners.map(|[x, y]| [x, y * 100.0]), colour.gamma_multiply(0.28)));
                }
                let points: Vec<_> =
                    (0..).zip(shares).map(|(bin, share)| [f64::from(bin), share.value * 100.0]).collect();
                let ink = colour.lerp_to_gamma(theme::INK, 0.25);
                let style = if case == 0 { LineStyle::Solid } else { LineStyle::dashed_loose() };
                plot.line(stroke(points.clone(), ink, 2.5).style(style));
                plot.points(Points::new(points).color(ink).radius(3.5).allow_hover(false));
            }
        });
        if let Some(bin) = pointer(&shown).and_then(|x| self.bin_at(x)) {
            self.explain(&shown, bin, None);
        }
    }
}

/// One line of a chart of a single war.
pub struct Trace {
    pub name: String,
    pub colour: Color32,
    pub broken: bool,
    pub points: Vec<[f64; 2]>,
}

/// Figures in the course of one war, with a rule at the present. It tells where it was clicked.
pub fn course(
    ui: &mut Ui,
    name: &str,
    (axis, height): (&Axis, f32),
    traces: &[Trace],
    now: Option<f64>,
) -> Option<f64> {
    let highest = traces.iter().flat_map(|trace| &trace.points).map(|point| point[1]).fold(1.0, f64::max);
    let shown = plot(ui, name, (axis, height), (highest, &|figure| figure.to_string()), |plot, _| {
        now.into_iter()
            .for_each(|x| plot.vline(VLine::new(x).color(theme::GOLD).width(3.0).allow_hover(false)));
        for trace in traces {
            let style = if trace.broken { LineStyle::dashed_dense() } else { LineStyle::Solid };
            plot.line(stroke(trace.points.iter().copied(), trace.colour, 2.2).style(style));
        }
    });
    // An initial at the end of each solid line tells the sides apart without colour.
    for (trace, &[x, y]) in
        traces.iter().filter(|trace| !trace.broken).filter_map(|trace| Some((trace, trace.points.last()?)))
    {
        let (at, initial) =
            (shown.transform.position_from_point(&PlotPoint::new(x, y)), trace.name.chars().take(1));
        ui.painter().text(
            at - vec2(4.0, 1.0),
            Align2::RIGHT_BOTTOM,
            initial.collect::<String>(),
            theme::bold(13.0),
            trace.colour,
        );
    }
    probe::place(ui.ctx(), name, *shown.transform.frame());
    let x = pointer(&shown)?;
    kit::tip(&shown.response, |ui| {
        for trace in traces {
            let nearest = trace.points.iter().min_by(|a, b| (a[0] - x).abs().total_cmp(&(b[0] - x).abs()));
            nearest.into_iter().for_each(|[_, figure]| {
                drop(ui.colored_label(trace.colour, format!("{}: {figure}", trace.name)))
            });
        }
    });
    shown.response.clicked().then_some(x)
}
