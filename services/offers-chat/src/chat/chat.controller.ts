import {
  toSpecMessage,
  type BuyerCaller,
  type DealerCaller,
  type Message,
  type SpecConversation,
  type SpecMessage,
} from '@forecourt/contracts';
import {
  Allow,
  CurrentCaller,
  Describe,
  ListOf,
  OfferPath,
  assertOwnDealership,
  type ListQuery,
  type Page,
} from '@forecourt/platform';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CatchUp, ConversationPath, MESSAGE_LIST, MessageBody } from './chat.inputs';
import { ChatService } from './chat.service';

@ApiTags('Chat')
@Controller()
export class ChatController {
  constructor(private readonly chat: ChatService) {}

  @Get('chat/message/get-conversation-by-business/:vehicleOrOfferId/:businessId')
  @Allow.dealer('offers')
  @Describe('Read a conversation, oldest message first', { conversation: 'SpecConversation' })
  async conversation(
    @CurrentCaller() caller: DealerCaller,
    @Param() path: ConversationPath,
    @Query() { after }: CatchUp,
  ): Promise<{ conversation: SpecConversation }> {
    assertOwnDealership(caller, path.businessId);
    return { conversation: await this.chat.conversation(caller, path.vehicleOrOfferId, after) };
  }

  @Post('chat/message/send/:offerId')
  @Allow.dealer('offers')
  @Describe('Write to the buyer', { message: 'SpecMessage' })
  async sendAsDealer(
    @CurrentCaller() caller: DealerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: MessageBody,
  ): Promise<{ message: SpecMessage }> {
    return { message: toSpecMessage(await this.chat.send(caller, offerId, body)) };
  }

  @Get('api/v1/buyer/offers/:offerId/messages')
  @Allow.buyer()
  @Describe("List an offer's messages", ['Message'])
  listForBuyer(
    @CurrentCaller() buyer: BuyerCaller,
    @Param() { offerId }: OfferPath,
    @ListOf(MESSAGE_LIST) list: ListQuery<CatchUp>,
  ): Promise<Page<Message>> {
    return this.chat.page(buyer, offerId, list);
  }

  @Post('api/v1/buyer/offers/:offerId/messages')
  @Allow.buyer()
  @Describe('Write to the dealer', 'Message')
  sendAsBuyer(
    @CurrentCaller() buyer: BuyerCaller,
    @Param() { offerId }: OfferPath,
    @Body() body: MessageBody,
  ): Promise<Message> {
    return this.chat.send(buyer, offerId, body);
  }
}
