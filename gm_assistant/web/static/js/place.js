export const storyChoices = () => null;
export const placeView = () => null;
