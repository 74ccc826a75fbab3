uigen: 1
module: StandardViews

types:
  Trait:
    doc: Tells assistive technology what a view is or does.
    enum: [
      isButton, isHeader, isSelected, isLink, isSearchField, isImage, playsSound, startsMediaSession,
      updatesFrequently, allowsDirectInteraction, causesPageTurn,
    ]
  Traits:
    doc: One trait, or a list of traits.
    oneOf: { only: Trait, each: list<Trait> }
  ChildGrouping:
    doc: How a view's children appear to assistive technology.
    enum:
      contain: { doc: As separate elements in a container. }
      combine: { doc: As one element that merges them. }
      ignore: { doc: Not at all. }
  NamedAction:
    doc: An action that assistive technology offers by name.
    fields:
      name: { type: string, doc: What the user hears. }
      message: { type: message, doc: Sent when the user chooses the action. }

modifiers:
  accessibilityLabel: { type: string, doc: Names the view for VoiceOver. }
  accessibilityValue: { type: string, doc: Describes the view's current value. }
  accessibilityHint: { type: string, doc: Describes what activating the view does. }
  accessibilityIdentifier: { type: string, doc: Names the view for UI tests. Users never meet it. }
  accessibilityHidden: { type: bool, doc: Hides the view from assistive technology. }
  accessibilityTraits: { type: Traits, doc: Adds traits to the view. }
  accessibilityRemoveTraits: { type: Traits, doc: Takes traits from the view. }
  accessibilitySortPriority: { type: double, doc: Has the view read before those with a lower number. }
  accessibilityElement: { type: ChildGrouping, doc: Makes the view one element or a container of them. }
  accessibilityInputLabels: { type: list<string>, minLength: 1, doc: Lists the names that Voice Control accepts. }
  accessibilityAction: { type: NamedAction, doc: Adds an action to the view. }
