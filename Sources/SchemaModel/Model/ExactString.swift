import UIGenCore

package typealias ExactString = _UIGen1.ExactString
