//! The journey.

phrases! {
    Journey: "The journey", "Le voyage";
    JourneyBriefly: "Journey", "Voyage";
    JourneyDone: "All done!", "Tout est réussi !";
    NextStopOf: "{0}: {1}", "{0} : {1}";
    EarlierStops: "Earlier stops", "Étapes précédentes";
    LaterStops: "Later stops", "Étapes suivantes";
    PuzzlesToSolve: "{0} puzzles to solve.", "{0} énigmes à résoudre.";
    PuzzlesSolvedOf: "{0} of {1} puzzles solved.", "{0} {0|énigme résolue|énigmes résolues} sur {1}.";
    StarsWon: "{0} {0|star|stars}.", "{0} {0|étoile|étoiles}.";
    ChapterFlawless: "All solved at the first try. 3 stars.", "Tout est résolu au premier essai. 3 étoiles.";
    RivalBeaten: "You won: its hat is yours.", "Vous avez gagné : son chapeau est à vous.";
    HowToWinHats: "Win against a rival, and its hat is yours.", "Gagnez contre un rival, et son chapeau est à vous.";
    TodaysPuzzle: "Today’s puzzle", "L’énigme du jour";
    DailyInvitation: "Easy on Monday, hard on Sunday.", "Facile le lundi, corsée le dimanche.";
    OwnMistakes: "Your own mistakes", "Vos erreurs à rejouer";
    NoMistakes: "None for today. Finish a game, and its costly choices come here as puzzles.",
        "Rien pour aujourd’hui. Terminez une partie : vos erreurs deviendront des énigmes.";
    MistakesNote: "Five at a time. One that you miss comes back another day.", "Cinq à la fois. Celle que vous ratez revient un autre jour.";
    MistakeNumber: "Mistake {0} ({1}), {2}", "Erreur {0} ({1}), {2}";
}
