use crate::scorebook::Id;
pub struct OwnMistake { pub game: Id, pub step: usize, pub start: std::sync::Arc<face_a_face::Game> }
#[derive(Default)] pub struct Studies;
#[derive(Clone, Debug)] pub enum StudyInput { Want(Id) }
impl Studies { pub fn mistakes_of(&self, _: Id) -> Option<&[OwnMistake]> { Some(&[]) } }
