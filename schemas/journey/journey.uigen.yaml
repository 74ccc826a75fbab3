uigen: 1
module: IdentityJourney
doc: A web journey that verifies a person's identity and borrows the app's camera over GBGBridge.

types:
  DocumentCapture:
    doc: A photograph of an identity document.
    fields: &image
      imageBase64: { type: bytes, name: image, sensitive: true, doc: The encoded image. }
      imageWidth: { type: int, min: 0, doc: The image's width in pixels. }
      imageHeight: { type: int, min: 0, doc: The image's height in pixels. }
      mimeType: { type: string, doc: "The image's format, such as `image/png`." }
  SelfieCapture:
    doc: A photograph of the user's face, with the data for a liveness check.
    fields:
      <<: *image
      encryptedBlobBase64:
        type: bytes
        name: encryptedBlob
        sensitive: true
        doc: The camera's biometric data, encrypted.
      unencryptedBlobBase64:
        type: bytes
        name: unencryptedBlob
        sensitive: true
        doc: The camera's biometric data, in the clear.
  JourneyReference:
    doc: Says which run of a journey has ended.
    fields:
      instanceId: { type: string, doc: Identifies the run. }
      interactionId: { type: string, doc: Identifies the user's interaction within that run. }

channels:
  Journey:
    doc: The conversation between the journey's page and the app that hosts it.
    requests:
      camera.document.capture:
        doc: Opens the camera to photograph an identity document.
        capability: camera.document
        result: DocumentCapture
        # Each comes with its own status: `error`, `cancelled` and `unsupported`.
        errors: &cameraErrors [BUSY, CANCELLED, UNSUPPORTED]
        # A person takes longer over a photograph than the default of 30 seconds.
        timeout: &cameraTimeout 120000
      camera.selfie.capture:
        doc: Opens the camera to photograph the user's face.
        capability: camera.selfie
        result: SelfieCapture
        errors: *cameraErrors
        timeout: *cameraTimeout
    events:
      journey.completed: { from: web, data: JourneyReference, doc: The user reached the end of the journey. }
      journey.failed: { from: web, data: JourneyReference, doc: The journey stopped on an error. }
      journey.abandoned: { from: web, data: JourneyReference, doc: The user left before the end. }
