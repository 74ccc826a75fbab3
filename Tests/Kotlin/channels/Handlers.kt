package channeltests

import onboarding.Capture
import onboarding.Journey
import onboarding.JourneyHandler
import onboarding.Side
import studio.Calculator
import studio.CalculatorHandler
import studio.Clipboard
import studio.ClipboardHandler
import studio.Editor
import studio.EditorHandler
import studio.Locker
import studio.LockerHandler
import studio.Member
import studio.Prompter
import studio.PrompterHandler
import studio.Scale
import studio.ScaleHandler
import studio.Spot
import uigen.ChannelException
import uigen.Nullable
import uigen.WireBytes
import uigen.WireDate
import uigen.WireValue
import vault.Account
import vault.Card
import vault.Note
import vault.Wallet
import vault.WalletHandler
import java.util.concurrent.CopyOnWriteArrayList

class Camera : JourneyHandler {
    val heard = CopyOnWriteArrayList<String>()
    var read: suspend (Journey.NfcReadCall) -> Journey.NfcReadResult = { it.awaitAnswer() }
    var ping: suspend () -> Unit = { throw Broken() }

    override suspend fun cameraCapture(request: Journey.CameraCapture, call: Journey.CameraCaptureCall): Capture {
        call.acknowledge(estimatedDuration = 5000)
        if (request.side != Side.FRONT) throw Journey.CameraCaptureError.PermissionDenied()
        return Capture(imageBase64 = WireBytes(byteArrayOf(1, 2, 3)), width = 4)
    }

    override suspend fun nfcRead(call: Journey.NfcReadCall) = read(call)

    override suspend fun journeyComplete(request: Journey.JourneyComplete, call: Journey.JourneyCompleteCall) {
        heard += "complete"
        call.acknowledge()
    }

    override suspend fun onJourneyProgress(data: Journey.JourneyProgress) {
        heard += "step ${data.step}"
    }

    override suspend fun onPing() = ping()
}

class Purse : WalletHandler {
    override suspend fun pay(request: Card, call: Wallet.PayCall) =
        Wallet.PayResult(request.number.toLongOrNull() ?: throw Wallet.PayError.Busy("Later", recoverable = true))

    override suspend fun echo(request: Note, call: Wallet.EchoCall) = request

    override suspend fun onLogin(data: Account) {}
}

class Workbench :
    EditorHandler,
    CalculatorHandler,
    ClipboardHandler,
    LockerHandler,
    PrompterHandler,
    ScaleHandler {
    val heard = mutableListOf<String>()
    var onSave: suspend (Editor.SaveCall) -> Long? = { null }
    var onStall: () -> Unit = {}

    private fun hear(text: String) {
        heard += text
    }

    override suspend fun save(request: String, call: Editor.SaveCall) = onSave(call) ?: request.length.toLong()

    override suspend fun print(call: Editor.PrintCall) = hear("printed")

    override suspend fun onTyped(data: Editor.Typed) = hear("typed ${data.length}")

    override suspend fun onPointed(data: Spot) = hear("pointed ${data.x}")

    override suspend fun dim(request: Long, call: Calculator.DimCall) = listOf(request, request * 2)

    override suspend fun maybe(request: Long?, call: Calculator.MaybeCall) = request

    override suspend fun clear(request: Long?, call: Calculator.ClearCall) = request

    override suspend fun anything(request: WireValue, call: Calculator.AnythingCall) = request

    override suspend fun tomorrow(request: WireDate, call: Calculator.TomorrowCall) =
        WireDate(request.epochMilliseconds + 86_400_000)

    override suspend fun defaults(request: Calculator.Defaults, call: Calculator.DefaultsCall) =
        hear("size ${request.size}")

    override suspend fun patch(request: Nullable<Long>?, call: Calculator.PatchCall) = when (request) {
        null -> "absent"
        is Nullable.Null -> "null"
        is Nullable.Value -> "${request.value}"
    }

    override suspend fun stall(call: Calculator.StallCall) = onStall()

    override suspend fun onPoked() = hear("poked")

    override suspend fun paste(call: Clipboard.PasteCall) = "pasted"

    override suspend fun enrol(request: Member, call: Locker.EnrolCall) = request

    override suspend fun open(request: String, call: Locker.OpenCall) = throw ChannelException("NO", "not $request")

    override suspend fun onCode(data: String) {}

    override suspend fun onCount(data: Long) {}

    override suspend fun confirm(request: Prompter.Confirm, call: Prompter.ConfirmCall) = throw ChannelException("NONE")

    override suspend fun onShown() {}

    override suspend fun weigh(call: Scale.WeighCall): Scale.WeighResult {
        call.acknowledge()
        return Scale.WeighResult(grams = 5)
    }
}
