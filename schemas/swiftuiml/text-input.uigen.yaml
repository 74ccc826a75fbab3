uigen: 1
module: StandardViews

types:
  TextFieldStyleKind:
    doc: The look of a text field.
    enum: [automatic, plain, roundedBorder]
  KeyboardKind:
    doc: A layout of the on-screen keyboard.
    enum: [
      default, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress, decimalPad,
      twitter, webSearch, asciiCapableNumberPad,
    ]
  CapitalizationKind:
    doc: Which letters the keyboard capitalises by itself.
    enum: [none, words, sentences, allCharacters]
  TextContentKind:
    doc: What a field is for, so that AutoFill can offer a value.
    enum: [
      name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, organizationName, jobTitle,
      emailAddress, telephoneNumber, URL,
      location, fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity, addressState,
      addressCityAndState, postalCode, countryName,
      username, password, newPassword, oneTimeCode, creditCardNumber,
      birthdate, birthdateDay, birthdateMonth, birthdateYear, dateTime, flightNumber, shipmentTrackingNumber,
    ]
  SubmitLabelKind:
    doc: The word on the keyboard's Return key.
    enum: [done, go, send, join, route, search, return, next, continue]

components:
  TextField:
    doc: One line of editable text.
    properties:
      placeholder: &placeholder { type: string, default: "", positional: true, doc: Shown while the field is empty. }
      value: &value { type: string, default: "", doc: The text. A new value replaces what the user has typed. }
    events:
      onTextChange: &onTextChange
        doc: The text changed, by typing or by a new `value`.
        data:
          text: { type: string, doc: The text after the change. }
          oldText: { type: string, doc: The text before the change. }
      onSubmit:
        doc: The user pressed Return.
        data: &text
          text: { type: string, doc: What the field holds. }
      onFocus: &onFocus { data: *text, doc: Editing began. }
      onBlur: &onBlur { data: *text, doc: Editing ended. }
  SecureField:
    doc: One line of text that is hidden on screen. Its events carry the text in the clear, so recorders redact it.
    properties:
      placeholder: *placeholder
      value: { <<: *value, sensitive: true }
    events:
      onTextChange:
        doc: The text changed, by typing or by a new `value`.
        data:
          text: { type: string, sensitive: true, doc: The text after the change. }
          oldText: { type: string, sensitive: true, doc: The text before the change. }
      onSubmit:
        doc: The user pressed Return.
        data: &secret
          text: { type: string, sensitive: true, doc: What the field holds. }
      onFocus: { data: *secret, doc: Editing began. }
      onBlur: { data: *secret, doc: Editing ended. }
  TextEditor:
    doc: Editable text of many lines, which scrolls.
    properties:
      value: *value
    events:
      onTextChange: *onTextChange
      onFocus: *onFocus
      onBlur: *onBlur

modifiers:
  textFieldStyle: { type: TextFieldStyleKind, group: style, doc: Sets the look of text fields. }
  keyboardType: { type: KeyboardKind, doc: Chooses the keyboard. }
  autocapitalization: { type: CapitalizationKind, doc: Chooses when the keyboard shifts by itself. }
  textContentType: { type: TextContentKind, doc: Tells AutoFill what the field is for. }
  submitLabel: { type: SubmitLabelKind, doc: Labels the keyboard's Return key. }
