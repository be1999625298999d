CREATE TABLE Game (Code text PRIMARY KEY, Game text, Ticket_Price real, Balls int, Highest_Number int);
CREATE TABLE Draw (Draw_No int PRIMARY KEY, Game text REFERENCES Game(Code), Draw_Date text, Jackpot real, Tickets_Sold int, Rollover text);
CREATE TABLE Retailer (Id int PRIMARY KEY, Name text, Type text, Town text);
CREATE TABLE Player (Id int PRIMARY KEY, Name text, Age int, Town text);
CREATE TABLE Ticket (Serial int PRIMARY KEY, Draw int REFERENCES Draw(Draw_No), Holder int REFERENCES Player(Id), Seller int REFERENCES Retailer(Id), Lines int);
CREATE TABLE Prize (Ticket int REFERENCES Ticket(Serial), Tier text, Amount real, Claimed text);
INSERT INTO Game VALUES ('LS','Lucky Six',2,6,49),('DD','Daily Dip',1,4,30),('MG','Megaball',3,7,60);
INSERT INTO Draw VALUES (1,'LS','2023-06-03',2000000,910000,'Y'),(2,'LS','2023-06-10',4500000,1400000,'N'),(3,'DD','2023-06-11',20000,65000,'N');
INSERT INTO Retailer VALUES (1,'Corner News','kiosk','Ashmere'),(2,'Fullcrate','supermarket','Dunholt');
INSERT INTO Player VALUES (1,'Walt Emery',71,'Ashmere'),(2,'Sia Nkem',30,'Dunholt'),(3,'Bo Larch',45,'Ashmere');
INSERT INTO Ticket VALUES (100,1,1,1,2),(101,2,2,1,5),(102,3,1,2,1);
INSERT INTO Prize VALUES (100,'third',140,'Y'),(101,'second',52000,'N');

-- ? Who won the largest prize? Give the name and age.
-- ? Find the name and age of the player holding the ticket with the highest prize amount.
SELECT T1.Name, T1.Age FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Prize AS T3 ON T2.Serial = T3.Ticket ORDER BY T3.Amount DESC LIMIT 1;

-- ? What are the dates and jackpots of the draws of Lucky Six?
-- ? When was the game "Lucky Six" drawn and how big was the jackpot each time?
SELECT T2.Draw_Date, T2.Jackpot FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game WHERE T1.Game = 'Lucky Six';

-- ? Show the name, highest number and ticket price of games with more than 5 balls.
-- ? For games that use over 5 balls, list what they are called, their highest number and what a ticket costs.
SELECT Game, Highest_Number, Ticket_Price FROM Game WHERE Balls > 5;

-- ? How many tickets did not win a prize?
-- ? Count the tickets for which there is no prize.
SELECT count(*) FROM Ticket WHERE Serial NOT IN (SELECT Ticket FROM Prize);

-- ? Which retailer sold the most tickets with a prize? List the name and town.
-- ? Give the name and town of the seller with the greatest number of winning tickets.
SELECT T1.Name, T1.Town FROM Retailer AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Seller JOIN Prize AS T3 ON T2.Serial = T3.Ticket GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of players who have tickets for both Lucky Six and Daily Dip.
-- ? Who has played 'Lucky Six' as well as 'Daily Dip'?
SELECT T1.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Draw AS T3 ON T2.Draw = T3.Draw_No JOIN Game AS T4 ON T3.Game = T4.Code WHERE T4.Game = 'Lucky Six' INTERSECT SELECT T1.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Draw AS T3 ON T2.Draw = T3.Draw_No JOIN Game AS T4 ON T3.Game = T4.Code WHERE T4.Game = 'Daily Dip';

-- ? What is the total amount of the prizes that are not claimed?
-- ? How much prize money remains unclaimed?
SELECT sum(Amount) FROM Prize WHERE Claimed = 'N';

-- ? For each game, show the name and the total tickets sold over its draws.
-- ? List the games and the sum of the tickets sold in their draws.
SELECT T1.Game, sum(T2.Tickets_Sold) FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game GROUP BY T1.Code;

-- ? List the codes and names of games that never had a rollover draw.
-- ? Which games have no draw that was a rollover? Give code and name.
SELECT Code, Game FROM Game WHERE Code NOT IN (SELECT Game FROM Draw WHERE Rollover = 'Y');

-- ? Give the distinct names of players who bought a ticket at a kiosk.
-- ? Which different people hold a ticket sold by a retailer of the kiosk type?
SELECT DISTINCT T1.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Retailer AS T3 ON T2.Seller = T3.Id WHERE T3.Type = 'kiosk';

-- ? Show the player name and retailer name for tickets bought in the player's own town.
-- ? Where the holder and the seller of a ticket are in the same town, what are the names of the holder and the seller?
SELECT T1.Name, T3.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Retailer AS T3 ON T2.Seller = T3.Id WHERE T1.Town = T3.Town;

-- ? What are the number and date of the draw with the most tickets sold?
-- ? Which draw had the highest ticket sales figure? Give its number and date.
SELECT Draw_No, Draw_Date FROM Draw ORDER BY Tickets_Sold DESC LIMIT 1;

-- ? Find the ids and names of players with at least two tickets.
-- ? Who holds 2 or more tickets? List the id and name.
SELECT T1.Id, T1.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the average age of players who have never won a prize?
-- ? How old on average are the people with no winning ticket?
SELECT avg(Age) FROM Player WHERE Id NOT IN (SELECT T1.Holder FROM Ticket AS T1 JOIN Prize AS T2 ON T1.Serial = T2.Ticket);

-- ? List the game names and draw dates of draws with a jackpot above the average.
-- ? Which draws offered more than the mean jackpot? Give the name of the game and the date.
SELECT T1.Game, T2.Draw_Date FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game WHERE T2.Jackpot > (SELECT avg(Jackpot) FROM Draw);

-- ? For each draw, give the number and the tickets sold times the ticket price.
-- ? Show draw numbers with their revenue, which is tickets sold multiplied by the price of a ticket.
SELECT T2.Draw_No, T2.Tickets_Sold * T1.Ticket_Price FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game;

-- ? Which towns have both a retailer and a player older than 60?
-- ? List the towns where there is a retailer and where also a player aged over 60 lives.
SELECT Town FROM Retailer INTERSECT SELECT Town FROM Player WHERE Age > 60;

-- ? What are the tiers and amounts of the prizes won by Walt Emery?
-- ? Which tier did "Walt Emery" win in, and how much?
SELECT T3.Tier, T3.Amount FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Prize AS T3 ON T2.Serial = T3.Ticket WHERE T1.Name = 'Walt Emery';

-- ? Return the code of the game with the most draws.
-- ? Which game has been drawn most often? Give just its code.
SELECT Game FROM Draw GROUP BY Game ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of retailers that have not sold a ticket to Sia Nkem.
-- ? From which sellers has the player Sia Nkem never bought?
SELECT Name FROM Retailer EXCEPT SELECT T3.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Retailer AS T3 ON T2.Seller = T3.Id WHERE T1.Name = 'Sia Nkem';

-- ? How many lines in total were played by players from Ashmere?
-- ? Sum the lines on the tickets whose holder lives in Ashmere.
SELECT sum(T2.Lines) FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder WHERE T1.Town = 'Ashmere';

-- ? How many tickets were sold by retailers in Ashmere?
-- ? Count the tickets whose seller is located in "Ashmere".
SELECT count(*) FROM Retailer AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Seller WHERE T1.Town = 'Ashmere';

-- ? Show each tier with its number of prizes and its largest amount.
-- ? For every prize tier, how many wins were there and what was the biggest?
SELECT Tier, count(*), max(Amount) FROM Prize GROUP BY Tier;

-- ? What is the maximum prize amount in the game Lucky Six?
-- ? Give the most money that a Lucky Six ticket has won.
SELECT max(T4.Amount) FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game JOIN Ticket AS T3 ON T2.Draw_No = T3.Draw JOIN Prize AS T4 ON T3.Serial = T4.Ticket WHERE T1.Game = 'Lucky Six';

-- ? List the names of games that cost more than 2 or have had more than 1 draw.
-- ? Which games either have a ticket price over 2 or were drawn more than once?
SELECT Game FROM Game WHERE Ticket_Price > 2 UNION SELECT T1.Game FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game GROUP BY T1.Code HAVING count(*) > 1;

-- ? Give the names and total winnings of players whose prizes total over 1000.
-- ? Who has won more than 1000 altogether? Show the name and the summed amount.
SELECT T1.Name, sum(T3.Amount) FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Prize AS T3 ON T2.Serial = T3.Ticket GROUP BY T1.Id HAVING sum(T3.Amount) > 1000;

-- ? What is the number of sellers that sold at least 2 tickets?
-- ? How many retailers have two or more tickets to their name?
SELECT count(*) FROM (SELECT Seller FROM Ticket GROUP BY Seller HAVING count(*) >= 2);

-- ? Find the serial, draw date and amount of tickets with an unclaimed prize.
-- ? For prizes that nobody has claimed, list the ticket's serial number, when it was drawn and the sum won.
SELECT T2.Serial, T1.Draw_Date, T3.Amount FROM Draw AS T1 JOIN Ticket AS T2 ON T1.Draw_No = T2.Draw JOIN Prize AS T3 ON T2.Serial = T3.Ticket WHERE T3.Claimed = 'N';

-- ? What was the jackpot of the latest Daily Dip draw?
-- ? Give the top prize pool of the most recent draw of the game 'Daily Dip'.
SELECT T2.Jackpot FROM Game AS T1 JOIN Draw AS T2 ON T1.Code = T2.Game WHERE T1.Game = 'Daily Dip' ORDER BY T2.Draw_Date DESC LIMIT 1;

-- ? Which players are younger than every player from Ashmere? Show names and towns.
-- ? List the name and town of people whose age is below the lowest age in Ashmere.
SELECT Name, Town FROM Player WHERE Age < (SELECT min(Age) FROM Player WHERE Town = 'Ashmere');

-- ? For each retailer type, what is the average number of lines per ticket?
-- ? Show the kinds of seller and the mean lines on the tickets they sold.
SELECT T1.Type, avg(T2.Lines) FROM Retailer AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Seller GROUP BY T1.Type;

-- ? Give the names of players aged between 25 and 50 who hold a ticket for a draw with a jackpot over 1000000.
-- ? Who is 25 to 50 years old and entered a draw whose jackpot was above 1000000?
SELECT T1.Name FROM Player AS T1 JOIN Ticket AS T2 ON T1.Id = T2.Holder JOIN Draw AS T3 ON T2.Draw = T3.Draw_No WHERE T1.Age BETWEEN 25 AND 50 AND T3.Jackpot > 1000000;
