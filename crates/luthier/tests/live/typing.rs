//! Text, and the fields that turn it into values.

use crate::support::{IMPATIENT, Project};

#[test]
fn each_kind_of_field_takes_its_value() {
    let journal = Project::of("typing.Fields").perform(&[
        "main > Text = Ça naïve 漢字 😀 @#~\\",
        "main > Text @enter",
        "main > Amount = 1234",
        "main > Password = pässword",
        "main > City = Zürich",
        "main > Copies = 12",
        "main > Volume = 73",
        "main > Submit",
        "main > Text = ",
        "main > City = Lima",
        "main > Copies",
        "main > Volume",
        "main > Submit",
    ]);
    let expected = [
        "entered Ça naïve 漢字 😀 @#~\\",
        "text Ça naïve 漢字 😀 @#~\\",
        "amount 1234",
        "password pässword",
        "city Zürich",
        "copies 12",
        "volume 73",
        "text ",
        "amount 1234",
        "password pässword",
        "city Lima",
        "copies 13",
        "volume 74",
    ];
    assert_eq!(journal, expected);
}

#[test]
fn a_value_that_a_widget_cannot_take_blocks_and_says_what_it_can() {
    let run = Project::of("typing.Fields").replay(IMPATIENT, &[&["main > Volume = 101"]]);
    run.assert_outcomes(&[("blocked", "from 0 to 100")]);
}

#[test]
fn a_rip_finds_the_field_and_the_row_that_matter() {
    let model = Project::of("typing.Form").rip();
    let case = &model.event("main > Send").cases[0];
    assert_eq!(case.condition.after, ["main > Name"]);
    assert_eq!(case.effect.opens[0].window, "Message");
    assert_eq!(model.event("main > Remark @enter").cases[0], *case);
    assert!(model.has_edge("main > Mode", "main > Tune"));
}
