use face_a_face::Grade;
use leptos::prelude::*;

use crate::ui::store::Parts;
use crate::ui::widgets::Span;
use crate::view::coach::ChartView;

/// The chart's width and height in its own units.
const SIZE: f64 = 1000.0;

/// Player 1's chance as the height of their colour, step by step, over a strip that grades each decision.
#[component]
pub fn ChanceChart(view: Memo<ChartView>) -> impl IntoView {
    // The worse the decision, the taller its mark.
    let grades = [
        (Grade::Best, "best", 3),
        (Grade::Good, "good", 2),
        (Grade::Mistake, "mistake", 1),
        (Grade::Blunder, "blunder", 0),
    ];
    let marks = grades.map(|(grade, code, top)| view! { <path data-grade=code d=view.part(move |it| bars(it, grade, top)) /> });
    view! {
        <div class="chance-chart" role="img" aria-label=view.part(|it| it.label.clone())>
            <svg class="curve" viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="area" d=view.part(area) />
                <path class="even" d="M0 500H1000" />
                <path class="cursor" d=view.part(|it| format!("M{:.0} 0V{SIZE}", it.cursor * SIZE)) />
            </svg>
            <Span class="above" text=view.part(|it| it.names[1].clone()) />
            <Span class="below" text=view.part(|it| it.names[0].clone()) />
            <svg class="grades" viewBox=view.part(|it| format!("0 0 {} 4", it.grades.len())) preserveAspectRatio="none">
                {marks.into_iter().collect_view()}
            </svg>
        </div>
    }
}

fn area(chart: &ChartView) -> String {
    let interval = SIZE / chart.grades.len() as f64;
    let curve = chart.chances.iter().enumerate().map(|(point, chance)| {
        format!("L{:.0} {:.0}", point as f64 * interval, (1.0 - chance) * SIZE)
    });
    format!("M{SIZE} {SIZE}H0{}", curve.collect::<String>())
}

fn bars(chart: &ChartView, grade: Grade, top: u8) -> String {
    let graded = chart.grades.iter().enumerate().filter(|(_, it)| **it == Some(grade));
    graded.map(|(point, _)| format!("M{point} {top}h.8V4h-.8z")).collect()
}
