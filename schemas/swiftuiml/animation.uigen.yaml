uigen: 1
module: StandardViews

x-fields:
  - &attribute { type: string, doc: The key of the node's attribute whose changes are animated. }
  - &next { type: "MotionAdjustment?", doc: A further adjustment. }
  - &delay { type: double, default: 0, min: 0, doc: The wait in seconds. }
  - &speed { type: double, default: 1, min: 0, doc: The factor. 2 is twice as fast. }
  - &count { type: int, default: 1, min: 0, doc: The number of runs. }
  - &autoreverses { type: bool, default: false, doc: Whether every second run goes backwards. }

types:
  Motion:
    doc: How the changes of one attribute are animated.
    tag: type
    cases:
      linear:
        doc: Moves at one speed.
        data: &curve
          duration: { type: double, default: 0.35, min: 0, doc: The length in seconds. }
          attribute: *attribute
          next: *next
      easeIn: { data: *curve, doc: Starts slowly. }
      easeOut: { data: *curve, doc: Ends slowly. }
      easeInOut: { data: *curve, doc: Starts and ends slowly. }
      spring:
        doc: Moves as a spring that you tune.
        data:
          response: { type: double, default: 0.55, min: 0, doc: The seconds that one swing takes. }
          dampingFraction: { type: double, default: 0.825, min: 0, doc: How soon it settles. 1 never overshoots. }
          blendDuration: { type: double, default: 0, min: 0, doc: The seconds over which it takes over from another. }
          attribute: *attribute
          next: *next
      smooth:
        doc: Moves as a spring that doesn't bounce.
        data: &preset
          duration: { type: double, default: 0.5, min: 0, doc: The length in seconds as it is perceived. }
          attribute: *attribute
          next: *next
      snappy: { data: *preset, doc: Moves as a spring that bounces a little. }
      bouncy: { data: *preset, doc: Moves as a spring that bounces more. }
      delay:
        doc: The default animation, after a wait.
        data: { delay: *delay, attribute: *attribute, next: *next }
      speed:
        doc: The default animation, faster or slower.
        data: { speed: *speed, attribute: *attribute, next: *next }
      repeatCount:
        doc: The default animation, several times.
        data: { count: *count, autoreverses: *autoreverses, attribute: *attribute, next: *next }
      repeatForever:
        doc: The default animation, without end.
        data: { autoreverses: *autoreverses, attribute: *attribute, next: *next }
  MotionAdjustment:
    doc: A change to the timing of the animation that holds it.
    tag: type
    cases:
      delay: { data: { delay: *delay, next: *next }, doc: Waits before it starts. }
      speed: { data: { speed: *speed, next: *next }, doc: Runs faster or slower. }
      repeatCount: { data: { count: *count, autoreverses: *autoreverses, next: *next }, doc: Runs several times. }
      repeatForever: { data: { autoreverses: *autoreverses, next: *next }, doc: Runs without end. }

modifiers:
  animation:
    type: Motion
    group: style
    doc: Animates the view when a new tree changes one of its attributes. The node needs the same `id` in both trees.
