CREATE TABLE Ref_Order_Channels (channel_code text PRIMARY KEY, channel_description text);
CREATE TABLE Catalogues (catalogue_id int PRIMARY KEY, catalogue_name text, season text, page_count int, copies_printed int);
CREATE TABLE Articles (article_id int PRIMARY KEY, catalogue_id int REFERENCES Catalogues(catalogue_id), article_name text, colour text, list_price real, page_number int);
CREATE TABLE Addresses (address_id int PRIMARY KEY, line_1 text, town text, postcode text);
CREATE TABLE Subscribers (subscriber_id int PRIMARY KEY, subscriber_name text, phone_number text, home_address_id int REFERENCES Addresses(address_id));
CREATE TABLE Order_Forms (form_id int PRIMARY KEY, subscriber_id int REFERENCES Subscribers(subscriber_id), channel_code text REFERENCES Ref_Order_Channels(channel_code), delivery_address_id int REFERENCES Addresses(address_id), date_received text);
CREATE TABLE Form_Lines (form_id int REFERENCES Order_Forms(form_id), article_id int REFERENCES Articles(article_id), quantity int, returned_yn text);
INSERT INTO Ref_Order_Channels VALUES ('PO','Post'),('TE','Telephone'),('FX','Fax');
INSERT INTO Catalogues VALUES (1,'Fireside','Winter',180,40000),(2,'Bright Days','Summer',96,25000);
INSERT INTO Articles VALUES (1,1,'Quilted Slippers','Navy',19,44),(2,2,'Sun Hat','Cream',14,12),(3,1,'Flannel Robe','Red',48,45);
INSERT INTO Addresses VALUES (1,'4 Larch Lane','Otterby','OT1 4LL'),(2,'90 Dock Street','Skelmouth','SK9 2DS');
INSERT INTO Subscribers VALUES (1,'Enid Marlow','555-0141',1),(2,'Clive Oake','555-0177',2);
INSERT INTO Order_Forms VALUES (1,1,'PO',2,'1998-11-02'),(2,2,'TE',2,'1999-06-14');
INSERT INTO Form_Lines VALUES (1,1,2,'N'),(1,3,1,'Y'),(2,2,3,'N');

-- ? What are the names and phone numbers of subscribers whose home address is in Otterby?
-- ? Which customers live in 'Otterby'? List their names and telephone numbers.
SELECT T1.subscriber_name, T1.phone_number FROM Subscribers AS T1 JOIN Addresses AS T2 ON T1.home_address_id = T2.address_id WHERE T2.town = 'Otterby';

-- ? Show the ids and received dates of order forms with a delivery address in Skelmouth.
-- ? Which orders are to be sent to Skelmouth? Give the id and the day each came in.
SELECT T1.form_id, T1.date_received FROM Order_Forms AS T1 JOIN Addresses AS T2 ON T1.delivery_address_id = T2.address_id WHERE T2.town = 'Skelmouth';

-- ? List the names of the articles ordered by the subscriber Enid Marlow.
-- ? What products has Enid Marlow sent for?
SELECT T1.article_name FROM Articles AS T1 JOIN Form_Lines AS T2 ON T1.article_id = T2.article_id JOIN Order_Forms AS T3 ON T2.form_id = T3.form_id JOIN Subscribers AS T4 ON T3.subscriber_id = T4.subscriber_id WHERE T4.subscriber_name = 'Enid Marlow';

-- ? Which catalogue has the highest page count? Give its name and season.
-- ? What are the name and the season of the brochure with the most pages?
SELECT catalogue_name, season FROM Catalogues ORDER BY page_count DESC LIMIT 1;

-- ? Which catalogue has the most articles? Give its id and name.
-- ? What are the id and the name of the brochure featuring the greatest number of products?
SELECT T1.catalogue_id, T1.catalogue_name FROM Catalogues AS T1 JOIN Articles AS T2 ON T1.catalogue_id = T2.catalogue_id GROUP BY T1.catalogue_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the code and description of channels not used by any order form.
-- ? Through which ways of ordering has no order arrived? List the code and the description.
SELECT channel_code, channel_description FROM Ref_Order_Channels WHERE channel_code NOT IN (SELECT channel_code FROM Order_Forms);

-- ? What are the names and colours of the articles that were returned?
-- ? Find the products which got returned, and give what they are called and their colour.
SELECT T1.article_name, T1.colour FROM Articles AS T1 JOIN Form_Lines AS T2 ON T1.article_id = T2.article_id WHERE T2.returned_yn = 'Y';

-- ? What is the total quantity ordered of articles from Winter catalogues?
-- ? How many units were sold altogether out of the brochures for the winter season?
SELECT sum(T1.quantity) FROM Form_Lines AS T1 JOIN Articles AS T2 ON T1.article_id = T2.article_id JOIN Catalogues AS T3 ON T2.catalogue_id = T3.catalogue_id WHERE T3.season = 'Winter';

-- ? Find the ids of subscribers who have ordered through both the Post and the Telephone channel.
-- ? Which customers placed orders by post as well as by telephone? Return their ids.
SELECT T1.subscriber_id FROM Order_Forms AS T1 JOIN Ref_Order_Channels AS T2 ON T1.channel_code = T2.channel_code WHERE T2.channel_description = 'Post' INTERSECT SELECT T1.subscriber_id FROM Order_Forms AS T1 JOIN Ref_Order_Channels AS T2 ON T1.channel_code = T2.channel_code WHERE T2.channel_description = 'Telephone';

-- ? For each channel code, how many order forms are there?
-- ? Show the code of each way of ordering and the number of orders that came by it.
SELECT channel_code, count(*) FROM Order_Forms GROUP BY channel_code;

-- ? What is the name of the subscriber of the most recently received order form?
-- ? Who placed the latest order?
SELECT T1.subscriber_name FROM Subscribers AS T1 JOIN Order_Forms AS T2 ON T1.subscriber_id = T2.subscriber_id ORDER BY T2.date_received DESC LIMIT 1;

-- ? Show the name and list price of articles with a total ordered quantity of at least 3.
-- ? Which products sold three or more units in all? Give the name and what it costs.
SELECT T1.article_name, T1.list_price FROM Articles AS T1 JOIN Form_Lines AS T2 ON T1.article_id = T2.article_id GROUP BY T1.article_id HAVING sum(T2.quantity) >= 3;

-- ? What is the average list price of articles that have never been ordered?
-- ? On average, how much do the products cost that appear on no order?
SELECT avg(list_price) FROM Articles WHERE article_id NOT IN (SELECT article_id FROM Form_Lines);

-- ? Give the page number and catalogue name of the article Sun Hat.
-- ? On what page and in which brochure can I find the "Sun Hat"?
SELECT T1.page_number, T2.catalogue_name FROM Articles AS T1 JOIN Catalogues AS T2 ON T1.catalogue_id = T2.catalogue_id WHERE T1.article_name = 'Sun Hat';

-- ? List the postcodes of addresses that are a delivery address but not a home address.
-- ? Which postcodes have orders delivered to them although no customer lives there?
SELECT T1.postcode FROM Addresses AS T1 JOIN Order_Forms AS T2 ON T1.address_id = T2.delivery_address_id EXCEPT SELECT T1.postcode FROM Addresses AS T1 JOIN Subscribers AS T2 ON T1.address_id = T2.home_address_id;

-- ? Which delivery town has the most order forms, and how many?
-- ? Name the town that orders are sent to most often and give the number of orders.
SELECT T1.town, count(*) FROM Addresses AS T1 JOIN Order_Forms AS T2 ON T1.address_id = T2.delivery_address_id GROUP BY T1.town ORDER BY count(*) DESC LIMIT 1;

-- ? For each form line, show the form id, the article name and the quantity times the list price.
-- ? List the order id and product name of every ordered item, with its units multiplied by its price.
SELECT T1.form_id, T2.article_name, T1.quantity * T2.list_price FROM Form_Lines AS T1 JOIN Articles AS T2 ON T1.article_id = T2.article_id;

-- ? Find the names of articles with a list price higher than all articles in the Bright Days catalogue.
-- ? Which products are dearer than everything in 'Bright Days'?
SELECT article_name FROM Articles WHERE list_price > (SELECT max(T1.list_price) FROM Articles AS T1 JOIN Catalogues AS T2 ON T1.catalogue_id = T2.catalogue_id WHERE T2.catalogue_name = 'Bright Days');

-- ? How many order forms did Clive Oake send through the Telephone channel?
-- ? Count the times that Clive Oake ordered by telephone.
SELECT count(*) FROM Order_Forms AS T1 JOIN Subscribers AS T2 ON T1.subscriber_id = T2.subscriber_id JOIN Ref_Order_Channels AS T3 ON T1.channel_code = T3.channel_code WHERE T2.subscriber_name = 'Clive Oake' AND T3.channel_description = 'Telephone';

-- ? What are the names of subscribers whose home address line 1 contains 'Lane'?
-- ? Who lives at a street address having the word Lane in it?
SELECT T1.subscriber_name FROM Subscribers AS T1 JOIN Addresses AS T2 ON T1.home_address_id = T2.address_id WHERE T2.line_1 LIKE '%Lane%';

-- ? Show the id and received date of order forms with more than one line.
-- ? Which orders contain over 1 item line? Tell me the id and when it arrived.
SELECT T1.form_id, T1.date_received FROM Order_Forms AS T1 JOIN Form_Lines AS T2 ON T1.form_id = T2.form_id GROUP BY T1.form_id HAVING count(*) > 1;

-- ? List the names of catalogues that do not have any Red article.
-- ? In which brochures is there no product coloured red?
SELECT catalogue_name FROM Catalogues WHERE catalogue_id NOT IN (SELECT catalogue_id FROM Articles WHERE colour = 'Red');

-- ? List the names of articles in the Fireside catalogue whose colour is not Red.
-- ? What does Fireside offer in a colour other than red?
SELECT T1.article_name FROM Articles AS T1 JOIN Catalogues AS T2 ON T1.catalogue_id = T2.catalogue_id WHERE T2.catalogue_name = 'Fireside' AND T1.colour != 'Red';

-- ? What is the name of the article that was returned the most times?
-- ? Which product is most often returned?
SELECT T1.article_name FROM Articles AS T1 JOIN Form_Lines AS T2 ON T1.article_id = T2.article_id WHERE T2.returned_yn = 'Y' GROUP BY T1.article_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the total copies printed and the season for each season.
-- ? How many brochure copies were printed per season? Give the total, then the season.
SELECT sum(copies_printed), season FROM Catalogues GROUP BY season;

-- ? Give the ids of articles that have a list price under 15 or were ordered in a quantity above 2 on a line.
-- ? Which products either cost less than 15 or had more than 2 units ordered at once? List the ids.
SELECT article_id FROM Articles WHERE list_price < 15 UNION SELECT article_id FROM Form_Lines WHERE quantity > 2;

-- ? How many subscribers have sent 3 or more order forms?
-- ? What is the number of customers that ordered at least three times?
SELECT count(*) FROM (SELECT subscriber_id FROM Order_Forms GROUP BY subscriber_id HAVING count(*) >= 3);

-- ? What are the distinct names of subscribers who have returned an article?
-- ? List the different customers that returned something they ordered.
SELECT DISTINCT T1.subscriber_name FROM Subscribers AS T1 JOIN Order_Forms AS T2 ON T1.subscriber_id = T2.subscriber_id JOIN Form_Lines AS T3 ON T2.form_id = T3.form_id WHERE T3.returned_yn = 'Y';

-- ? Show the catalogue names ordered by the average list price of their articles, ascending.
-- ? Rank the brochures by name from the one whose products are cheapest on average to the dearest.
SELECT T1.catalogue_name FROM Catalogues AS T1 JOIN Articles AS T2 ON T1.catalogue_id = T2.catalogue_id GROUP BY T1.catalogue_id ORDER BY avg(T2.list_price);

-- ? What is the channel description of the order forms that include the article Flannel Robe?
-- ? By what means was the 'Flannel Robe' ordered? Give the description.
SELECT T1.channel_description FROM Ref_Order_Channels AS T1 JOIN Order_Forms AS T2 ON T1.channel_code = T2.channel_code JOIN Form_Lines AS T3 ON T2.form_id = T3.form_id JOIN Articles AS T4 ON T3.article_id = T4.article_id WHERE T4.article_name = 'Flannel Robe';

-- ? Give the list price, colour and name of articles with a page number between 40 and 50.
-- ? For products shown on pages 40 to 50, what is the cost, the colour and the name?
SELECT list_price, colour, article_name FROM Articles WHERE page_number BETWEEN 40 AND 50;

-- ? What are the maximum and average list price of articles in catalogues with over 30000 copies printed?
-- ? Considering brochures with a print run above 30000, find the highest and the mean product price.
SELECT max(T1.list_price), avg(T1.list_price) FROM Articles AS T1 JOIN Catalogues AS T2 ON T1.catalogue_id = T2.catalogue_id WHERE T2.copies_printed > 30000;
